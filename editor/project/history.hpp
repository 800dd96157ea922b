#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/project/asset_key.hpp"
#include "editor/project/renaming.hpp"

namespace spellbench {

/// One asset at one moment.
struct AssetState {
    std::optional<Asset> edited;            ///< Nothing if it does not exist.
    std::shared_ptr<const Json> effective;  ///< Its value without hidden fields.

    /// With the fields that may not appear hidden. An asset with a base is judged by that, if `project` is given.
    static AssetState of_edited(const AssetKey& key, const Asset& asset, const Assets* project = nullptr);
    /// As a file has it, if one does. Nothing is hidden.
    static AssetState of_stored(const Asset* asset) { return asset ? AssetState{*asset, asset->value} : AssetState{}; }
};

struct Change {
    AssetKey key;
    AssetState before, after;
};

/// Assets with both unsaved edits and an outside change, each with the `version_of` it that the edits were made to.
using Clashes = std::map<AssetKey, std::string>;

struct UndoStep {
    std::string label, gesture;
    std::vector<Change> changes;
    std::vector<Renaming> renamings;
    /// Going back to edits that clashed with their file brings the clash back, so that a save cannot pass it unasked.
    Clashes clashes_before, clashes_after;
    /// An asset whose outside change has overridden all or part of this step, if there is one.
    std::optional<AssetKey> overridden_by;
};

/// The changes that other programs have made to some assets.
struct OutsideChanges {
    std::map<AssetKey, AssetState> states;
    /// Those whose unsaved edits the user has kept. Their change takes effect only where those edits are undone.
    Clashes overruled;
};

/// The steps to undo and redo. They share the assets' values, so a step costs only what it changed.
class History {
public:
    /// Forgets what could be redone. A step of the running gesture merges into the last one.
    void push(UndoStep step);
    void end_gesture() { gesture_.clear(); }
    /// Null if there is none.
    [[nodiscard]] const UndoStep* next_undo() const { return done_ > 0 ? &steps_[done_ - 1] : nullptr; }
    [[nodiscard]] const UndoStep* next_redo() const { return done_ < steps_.size() ? &steps_[done_] : nullptr; }
    /// Each moves by one step and returns that step, or null if there is none.
    const UndoStep* step_back();
    const UndoStep* step_forward();
    /// Rewrites every step as if the changes had always been there, so that no undo or redo takes one of them back.
    void rebase(const OutsideChanges& outside);

private:
    std::vector<UndoStep> steps_;
    std::size_t done_ = 0;
    std::string gesture_;
};

}  // namespace spellbench
