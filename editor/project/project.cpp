#include "editor/project/project.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "editor/project/checking.hpp"
#include "editor/project/edits.hpp"
#include "editor/project/shown_assets.hpp"
#include "runtime/assets/based_on.hpp"

namespace spellbench {

Project::Project(StoredProject stored)
    : stored_(std::move(stored)), as_opened_(stored_), edited_(stored_.assets), effective_(stored_.assets) {}

std::optional<Project> Project::open(const std::filesystem::path& path, Problems& problems) {
    auto stored = read_project(path, problems);
    if (!stored) return std::nullopt;
    return Project(std::move(*stored));
}

std::string Project::folder_of(const AssetKey& asset) const {
    const Asset* found = find_asset(edited_, asset);
    return found ? std::string(folder_of_file(found->file)) : std::string();
}

std::optional<std::string> Project::apply(const Transaction& transaction) {
    Draft draft(edited_, stored_);
    try {
        for (const Edit& edit : transaction.edits) {
            if (transaction.is_as_written) {
                std::visit([&](const auto& each) { make_edit(draft, each); }, edit);
            } else {
                make_shown_edit(draft, edit);
            }
        }
    } catch (const EditRefused& refusal) {
        draft.abandon();
        return refusal.what();
    }

    UndoStep step{transaction.label, transaction.gesture, {}, draft.renamings()};
    for (const auto& [key, touch] : draft.touched()) {
        const Asset* was = touch.before ? &*touch.before : nullptr;
        const Asset* now = find_asset(edited_, key);
        if (was && now ? was->file == now->file && *was->value == *now->value : was == now) {
            put_asset(edited_, key, touch.before);
            continue;
        }
        Change& change = step.changes.emplace_back(key);
        if (was) change.before = {*was, find_asset(effective_, key)->value};
        if (!now) continue;
        // A field that may not appear but stands in the file is an error to be seen. A rename must not drop it unasked.
        const auto& origin = touch.carried_from;
        const bool hides =
            !origin || draft.touched().at(*origin).before->value != find_asset(effective_, *origin)->value;
        change.after = hides ? AssetState::of_edited(key, *now, &edited_) : AssetState{*now, now->value};
    }
    review_hidden_overrides(step);
    commit(std::move(step));
    return std::nullopt;
}

/// A change to a base may allow what was hidden in an asset that is based on it.
void Project::review_hidden_overrides(UndoStep& step) const {
    if (step.changes.empty()) return;
    for (const AssetKind kind : derivable_kinds) {
        auto effective = effective_[kind].begin();
        for (const auto& [id, asset] : edited_[kind]) {
            while (effective != effective_[kind].end() && effective->first < id) ++effective;
            const bool hides =
                effective != effective_[kind].end() && effective->first == id && effective->second.value != asset.value;
            const AssetKey key{kind, hides ? id : ""};
            if (!hides || std::ranges::binary_search(step.changes, key, {}, &Change::key)) continue;
            AssetState now = AssetState::of_edited(key, asset, &edited_);
            if (*now.effective == *effective->second.value) continue;
            step.changes.insert(std::ranges::lower_bound(step.changes, key, {}, &Change::key),
                                {key, state_of(key), std::move(now)});
        }
    }
}

const Assets& Project::shown_assets() const {
    if (std::exchange(shown_revision_, revision_) != revision_) {
        const Assets earlier = std::exchange(shown_, std::nullopt).value_or(Assets{});
        if (any_has_base(edited_)) shown_ = spellbench::shown_assets(edited_, earlier);
    }
    return shown_ ? *shown_ : edited_;
}

std::vector<AssetKey> Project::undo() {
    const UndoStep* step = history_.step_back();
    if (!step) return {};
    std::transform(step->renamings.rbegin(), step->renamings.rend(), std::back_inserter(renamings_),
                   [](const Renaming& each) { return each.reversed(); });
    std::vector<AssetKey> changed = restore(*step, &Change::before);
    replace_clashes(step->clashes_after, step->clashes_before);
    return changed;
}

std::vector<AssetKey> Project::redo() {
    const UndoStep* step = history_.step_forward();
    return step ? take_step(*step) : std::vector<AssetKey>();
}

std::vector<AssetKey> Project::take_step(const UndoStep& step) {
    std::ranges::copy(step.renamings, std::back_inserter(renamings_));
    std::vector<AssetKey> changed = restore(step, &Change::after);
    replace_clashes(step.clashes_before, step.clashes_after);
    return changed;
}

std::vector<AssetKey> Project::restore(const UndoStep& step, AssetState Change::* side) {
    std::vector<AssetKey> changed;
    for (const Change& change : step.changes) {
        put(change.key, change.*side);
        changed.push_back(change.key);
    }
    return changed;
}

void Project::replace_clashes(const Clashes& ended, const Clashes& raised) {
    for (const auto& [key, base] : ended) {
        clashes_.erase(key);
        dormant_clashes_.erase(key);
    }
    for (const auto& [key, base] : raised) {
        if (unsaved_.contains(key)) clashes_[key] = base;
    }
}

AssetState Project::state_of(const AssetKey& key) const {
    const Asset* asset = find_asset(edited_, key);
    return asset ? AssetState{*asset, find_asset(effective_, key)->value} : AssetState{};
}

void Project::commit(UndoStep step) {
    if (step.changes.empty()) return;
    take_step(step);
    history_.push(std::move(step));
}

void Project::put(const AssetKey& key, const AssetState& state) {
    std::optional<Asset> asset = state.edited;
    put_asset(edited_, key, asset);
    if (asset) asset->value = state.effective;
    put_asset(effective_, key, std::move(asset));
    update_unsaved(key);
    ++revision_;
}

void Project::update_unsaved(const AssetKey& key) {
    if (is_same_asset(key, find_asset(effective_, key), find_asset(stored_.assets, key))) {
        unsaved_.erase(key);
        dormant_clashes_.insert(clashes_.extract(key));
    } else {
        unsaved_.insert(key);
    }
}

}  // namespace spellbench
