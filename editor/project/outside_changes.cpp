#include <algorithm>
#include <iterator>
#include <utility>

#include "editor/project/canonical_files.hpp"
#include "editor/project/project.hpp"
#include "editor/project/rename_detection.hpp"

namespace spellbench {

bool Project::take_outside_changes(const FileListing& listing) {
    // A listing made on another thread may be older than the last save, so it only says whether to look.
    return !stored_.is_current(listing) && take_outside_changes();
}

bool Project::take_outside_changes() {
    const Assets before = stored_.assets;
    if (!stored_.refresh()) return false;
    ++revision_;
    const Assets shown = effective_;

    std::set<AssetKey> keys;
    const auto collect = [&](const AssetKey& key, const Asset&) { keys.insert(key); };
    for_each_asset(before, collect);
    for_each_asset(stored_.assets, collect);

    OutsideChanges outside;
    for (const AssetKey& key : keys) {
        const Asset* theirs = find_asset(stored_.assets, key);
        if (is_same_asset(key, find_asset(before, key), theirs)) continue;
        clashes_.insert(dormant_clashes_.extract(key));
        if (unsaved_.contains(key) || clashes_.contains(key)) {
            const auto clash = clashes_.emplace(key, version_of(key, find_asset(before, key))).first;
            if (clash->second == version_of(key, theirs)) clashes_.erase(clash);
            update_unsaved(key);
        } else {
            put(key, outside.states[key] = AssetState::of_stored(theirs));
        }
    }
    history_.rebase(outside);
    std::ranges::move(detect_renamings(shown, effective_), std::back_inserter(renamings_));
    return true;
}

void Project::resolve_clashes(const std::vector<AssetKey>& assets, Keep keep) {
    UndoStep take_theirs{"Take the file's version"};
    OutsideChanges kept_mine;
    for (const AssetKey& key : assets) {
        auto clash = clashes_.extract(key);
        if (!clash) continue;
        const AssetState theirs = AssetState::of_stored(find_asset(stored_.assets, key));
        if (keep == Keep::Theirs) {
            take_theirs.changes.push_back({key, state_of(key), theirs});
            take_theirs.clashes_before.insert(std::move(clash));
        } else {
            kept_mine.states[key] = theirs;
            kept_mine.overruled.insert(std::move(clash));
        }
    }
    ++revision_;
    history_.rebase(kept_mine);
    commit(std::move(take_theirs));
}

}  // namespace spellbench
