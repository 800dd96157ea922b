#include <algorithm>
#include <utility>

#include "editor/project/canonical_files.hpp"
#include "editor/project/history.hpp"
#include "editor/project/json_merge.hpp"
#include "runtime/assets/canonical.hpp"

namespace spellbench {
namespace {

enum class Direction : bool { Undo, Redo };

/// Carries outside changes from the present through the steps, in one direction. Each step leads from its near side,
/// which faces the present, to its far side.
class Rebaser {
public:
    Rebaser(const OutsideChanges& outside, Direction direction)
        : outside_(outside),
          direction_(direction),
          near_(direction == Direction::Undo ? &Change::after : &Change::before),
          far_(direction == Direction::Undo ? &Change::before : &Change::after),
          overruled_(outside.overruled) {
        for (const auto& [key, state] : outside.states) {
            if (!overruled_.contains(key)) states_.emplace(key, state);
        }
    }

    void cross(UndoStep& step) {
        std::optional<AssetKey> conflict;
        for (Change& change : step.changes) {
            if (!cross(change)) conflict = change.key;
        }
        if (!conflict) conflict = asset_with_outdated_name(step);
        if (!conflict) return;
        step.overridden_by = conflict;
        if (step.renamings.empty()) return;
        // Half a rename would break the project, so none of it is taken.
        for (const Change& change : std::exchange(step.changes, {})) {
            states_[change.key] = change.*near_;
            bases_.erase(change.key);
        }
        step.renamings.clear();
    }

private:
    /// Returns false if some of the change is overridden.
    bool cross(Change& change) {
        const auto theirs = states_.find(change.key);
        if (theirs == states_.end()) {
            take_up_overruled(change);
            return true;
        }
        const AssetState base = bases_.try_emplace(change.key, change.*near_).first->second;
        change.*near_ = theirs->second;
        bases_[change.key] = next_base(change.key, base, change.*far_, theirs->second);
        const bool is_whole = merge(change.key, base, change.*far_, theirs->second);
        theirs->second = change.*far_;
        return is_whole;
    }

    void take_up_overruled(Change& change) {
        const auto clash = overruled_.find(change.key);
        if (clash == overruled_.end()) return;
        const std::optional<Asset> asset = as_saved(change.*far_);
        if (clash->second != version_of(change.key, asset ? &*asset : nullptr)) return;
        states_[change.key] = change.*far_ = outside_.states.at(change.key);
        overruled_.erase(clash);
    }

    static std::optional<Asset> as_saved(const AssetState& state) {
        return state.edited ? std::optional(Asset{state.effective, state.edited->file}) : std::nullopt;
    }

    static bool are_saved_alike(const AssetKey& key, const AssetState& a, const AssetState& b) {
        const std::optional<Asset> first = as_saved(a), second = as_saved(b);
        return is_same_asset(key, first ? &*first : nullptr, second ? &*second : nullptr);
    }

    /// The base against which their changes are measured in the next step. It is `mine`, except where that happens to
    /// equal their change, which would otherwise look like no change from there on.
    static AssetState next_base(const AssetKey& key, const AssetState& base, const AssetState& mine,
                                const AssetState& theirs) {
        if (!base.edited || !mine.edited || !theirs.edited) return are_saved_alike(key, mine, theirs) ? base : mine;
        const auto tidy = [&](const AssetState& state) { return canonical(*state.effective, key.shape()); };
        return {mine.edited, std::make_shared<const Json>(merge_json(tidy(theirs), tidy(base), tidy(mine)).value)};
    }

    /// Brings their changes into `mine`. Returns false if one of mine gave way.
    static bool merge(const AssetKey& key, const AssetState& base, AssetState& mine, const AssetState& theirs) {
        if (are_saved_alike(key, base, theirs)) return true;
        if (!base.edited || !mine.edited || !theirs.edited) {
            const bool agrees = are_saved_alike(key, mine, theirs);
            mine = theirs;
            return agrees;
        }
        // In canonical form, so that what a save leaves out or spells otherwise is nobody's change.
        const Json their_value = canonical(*theirs.effective, key.shape());
        MergedJson merged = merge_json(canonical(*base.effective, key.shape()),
                                       canonical(*mine.edited->value, key.shape()), their_value);
        Asset asset = theirs.edited->file == base.edited->file ? *mine.edited : *theirs.edited;
        if (merged.value == their_value && asset.file == theirs.edited->file) {
            mine = theirs;
        } else {
            asset.value = std::make_shared<const Json>(std::move(merged.value));
            mine = AssetState::of_edited(key, asset);
        }
        return !merged.has_conflict;
    }

    /// An asset that would be left with a name that the step renames.
    [[nodiscard]] std::optional<AssetKey> asset_with_outdated_name(const UndoStep& step) const {
        for (const Renaming& made : step.renamings) {
            const Renaming renaming = direction_ == Direction::Undo ? made.reversed() : made;
            for (const auto& [key, state] : states_) {
                if (!state.edited || (!renaming.scope.empty() && renaming.scope != key.pointer())) continue;
                bool is_outdated = false;
                for_each_mention(Cursor(*state.edited, key.shape()), [&](const Mention& mention) {
                    is_outdated |= renaming.new_name(mention).has_value();
                });
                if (is_outdated) return key;
            }
        }
        return std::nullopt;
    }

    const OutsideChanges& outside_;
    Direction direction_;
    AssetState Change::* near_;
    AssetState Change::* far_;
    /// Of the assets that are no longer what the next step expects on its near side.
    std::map<AssetKey, AssetState> states_;
    /// What those differ from by the outside changes alone. At first it is the near side itself.
    std::map<AssetKey, AssetState> bases_;
    Clashes overruled_;
};

}  // namespace

void History::rebase(const OutsideChanges& outside) {
    if (outside.states.empty()) return;
    end_gesture();
    Rebaser backward(outside, Direction::Undo), forward(outside, Direction::Redo);
    for (std::size_t i = done_; i > 0; --i) backward.cross(steps_[i - 1]);
    for (std::size_t i = done_; i < steps_.size(); ++i) forward.cross(steps_[i]);
}

}  // namespace spellbench
