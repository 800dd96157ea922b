#include <algorithm>
#include <utility>

#include "editor/project/canonical_files.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/output_files.hpp"
#include "editor/project/project.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

bool shares_every_value(const Assets& a, const Assets& b) {
    const auto same = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.value == y.second.value;
    };
    return a.settings.value == b.settings.value && std::ranges::all_of(stored_kinds, [&](AssetKind kind) {
               return std::ranges::equal(a[kind], b[kind], same);
           });
}

}  // namespace

std::optional<Project> Project::create(const std::filesystem::path& path, const Assets& content, Problems& problems) {
    StoredProject blank{.path = path, .is_bundle = is_json_name(path_text(path.filename()))};
    if (!blank.is_bundle && !finish_interrupted_changes(path, problems)) return std::nullopt;
    const FileListing present = list_files(path);
    if (!present.files.empty()) {
        problems.push_back(
            {Severity::Error,
             {path_text(path)},
             concat("it already holds ", present.files.begin()->first, "; choose a new or empty place")});
        return std::nullopt;
    }
    // Among another project's assets, its files would be read as more of them.
    if (is_place_for_assets(blank.root() / path_from_text(blank.main_file()))) {
        problems.push_back(place_of_project(path));
        return std::nullopt;
    }
    for_each_asset(content, [&](const AssetKey& key, const Asset& asset) {
        put_asset(blank.assets, key, blank.place(key, asset.value, folder_of_file(asset.file)));
    });
    if (!blank.write(canonical_files(blank), problems)) return std::nullopt;
    return open(path, problems);
}

Problems Project::save() {
    end_gesture();
    if (unsaved_.empty()) {
        renamings_saved_ = renamings_.size();
        return {};
    }
    // A stamp can miss a change, so the files that are about to be replaced are read again whatever it says.
    for (const AssetKey& key : unsaved_) {
        const Asset* asset = find_asset(stored_.assets, key);
        if (asset && stored_.files.contains(asset->file)) stored_.files[asset->file].stamp = {};
    }
    take_outside_changes();

    Problems problems = stored_.listing_problems;
    for (const auto& [key, base] : clashes_) {
        const Asset* mine = find_asset(edited_, key);
        const Asset* asset = mine ? mine : find_asset(stored_.assets, key);
        problems.push_back({Severity::Error,
                            {asset->file, 0, asset->pointer},
                            "it has been changed outside as well; choose which version to keep"});
    }
    std::vector<FileChange> changes = planned_changes();
    for (const FileChange& change : changes) {
        if (auto reason = stored_.why_untouchable(change.file))
            problems.push_back({Severity::Error, {change.file}, std::move(*reason)});
    }
    keep_links(changes, problems);
    if (problems.empty() && stored_.write(changes, problems)) note_saved(std::move(changes));
    return problems;
}

std::vector<FileChange> Project::planned_changes() const {
    std::vector<FileChange> changes;
    if (is_bundle()) {
        const std::string file = stored_.main_file();
        if (unsaved_.empty()) return changes;
        changes.push_back({file, shares_every_value(effective_, as_opened_.assets)
                                     ? *as_opened_.text_of(file)
                                     : with_line_ends_of(stored_, file, bundle_text(effective_))});
        return changes;
    }
    for (const AssetKey& key : unsaved_) {
        const Asset* old = find_asset(stored_.assets, key);
        const Asset* asset = find_asset(effective_, key);
        if (old && (!asset || asset->file != old->file)) changes.push_back({old->file});
        if (!asset) continue;
        const Asset* original = find_asset(as_opened_.assets, key);
        const bool is_original = original && original->value == asset->value;
        if (const std::string* bytes = is_original ? as_opened_.text_of(original->file) : nullptr) {
            changes.push_back({asset->file, *bytes});
        } else {
            changes.push_back(
                {asset->file, with_line_ends_of(stored_, (old ? old : asset)->file, asset_text(key, *asset))});
        }
    }
    return changes;
}

/// An asset whose file is a symbolic link takes the link along when it is renamed or moved.
void Project::keep_links(std::vector<FileChange>& changes, Problems& problems) const {
    if (is_bundle()) return;
    for (const AssetKey& key : unsaved_) {
        const Asset* old = find_asset(stored_.assets, key);
        std::error_code ignored;
        if (!old || !is_symlink(path() / path_from_text(old->file), ignored)) continue;
        std::string pointer = key.pointer();
        for (std::size_t i = renamings_saved_; i < renamings_.size(); ++i) pointer = renamings_[i].followed(pointer);
        const Asset* renamed = find_asset(effective_, address_of(pointer).asset);
        if (!renamed || renamed->file == old->file) continue;

        const auto deletion = std::ranges::find(changes, old->file, &FileChange::file);
        if (deletion == changes.end() || deletion->bytes || stored_.files.contains(renamed->file)) {
            problems.push_back({Severity::Error,
                                {old->file},
                                concat("it is a link that is to become ", renamed->file,
                                       ", but another asset has or had one of the two names; undo, and save after "
                                       "each of those changes")});
            continue;
        }
        changes.erase(deletion);
        const auto write = std::ranges::find(changes, renamed->file, &FileChange::file);
        if (write != changes.end()) write->link_from = old->file;
    }
}

void Project::note_saved(std::vector<FileChange> changes) {
    renamings_saved_ = renamings_.size();
    dormant_clashes_.clear();
    for (const AssetKey& key : std::exchange(unsaved_, {})) {
        const Asset* asset = find_asset(effective_, key);
        put_asset(stored_.assets, key, asset ? std::optional(*asset) : std::nullopt);
    }
    for (FileChange& change : changes) {
        if (!change.bytes) {
            stored_.files.erase(change.file);
            continue;
        }
        stored_.files.erase(change.link_from);
        stored_.files[change.file] = {stamp_of(stored_.root() / path_from_text(change.file)),
                                      std::make_shared<const std::string>(std::move(*change.bytes)),
                                      is_bundle() ? nullptr : find_asset(effective_, key_of_file(change.file))->value};
    }
}

}  // namespace spellbench
