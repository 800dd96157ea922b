#include <utility>

#include "editor/project/canonical_files.hpp"
#include "editor/project/project.hpp"

namespace spellbench {

bool Project::take_outside_changes(const FileListing& listing) {
    // A listing made on another thread may be older than the last save, so it only says whether to look.
    return !stored_.is_current(listing) && take_outside_changes();
}

bool Project::take_outside_changes() {
    const Assets before = stored_.assets;
    if (!stored_.refresh()) return false;
    ++revision_;

    std::set<AssetKey> keys;
    const auto collect = [&](const AssetKey& key, const Asset&) { keys.insert(key); };
    for_each_asset(before, collect);
    for_each_asset(stored_.assets, collect);

    UndoStep reload{std::string(reload_label)};
    for (const AssetKey& key : keys) {
        const Asset* theirs = find_asset(stored_.assets, key);
        if (is_same_asset(key, find_asset(before, key), theirs)) continue;
        clashes_.insert(dormant_clashes_.extract(key));
        if (unsaved_.contains(key) || clashes_.contains(key)) {
            const auto clash = clashes_.emplace(key, version_of(key, find_asset(before, key))).first;
            if (clash->second == version_of(key, theirs)) clashes_.erase(clash);
            update_unsaved(key);
        } else {
            reload.changes.push_back(change_to_stored(key));
        }
    }
    commit(std::move(reload));
    return true;
}

void Project::resolve_clashes(const std::vector<AssetKey>& assets, Keep keep) {
    UndoStep reload{"Take the file's version"};
    for (const AssetKey& key : assets) {
        if (clashes_.erase(key) > 0 && keep == Keep::Theirs) reload.changes.push_back(change_to_stored(key));
    }
    ++revision_;
    commit(std::move(reload));
}

Change Project::change_to_stored(const AssetKey& key) const {
    const Asset* stored = find_asset(stored_.assets, key);
    return {key, state_of(key), stored ? AssetState{*stored, stored->value} : AssetState{}};
}

}  // namespace spellbench
