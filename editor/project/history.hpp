#pragma once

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
};

struct Change {
    AssetKey key;
    AssetState before, after;
};

struct UndoStep {
    std::string label, gesture;
    std::vector<Change> changes;
    std::vector<Renaming> renamings;
};

/// The steps to undo and redo. They share the assets' values, so a step costs only what it changed.
class History {
public:
    /// Forgets what could be redone. A step of the running gesture merges into the last one.
    void push(UndoStep step);
    void end_gesture() { gesture_.clear(); }
    [[nodiscard]] const std::string* undo_label() const;
    [[nodiscard]] const std::string* redo_label() const;
    /// Each moves by one step and gives that step, or null if there is none.
    const UndoStep* step_back();
    const UndoStep* step_forward();

private:
    std::vector<UndoStep> steps_;
    std::size_t done_ = 0;
    std::string gesture_;
};

}  // namespace spellbench
