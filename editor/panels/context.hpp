#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "editor/panels/requests.hpp"
#include "editor/panels/selection.hpp"
#include "editor/preview/formula_values.hpp"
#include "runtime/core/id_table.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

class Project;
struct Definitions;
struct Workbench;

/// What the sandbox is to play: the open scenario, or the instant preview of the selected effect or skill.
struct SandboxInput {
    std::shared_ptr<const Definitions> database;  ///< The last that compiled. Null if none has yet.
    ScenarioId scenario = ScenarioId::None;       ///< In `database`. `None` if there is nothing to play.
    /// `/scenarios/duel`, or `/effects/poison` for a preview. While it stays the same, keep the view and the playhead.
    std::string subject;
    bool preview = false;        ///< The scenario is generated, so it cannot be edited.
    bool stale = false;          ///< The project now has errors, and `database` is from before them.
    std::uint64_t revision = 0;  ///< Rises whenever `database` or `scenario` changes: time to run again.
    PreviewSummary summary;      ///< Of a preview.
};

/// All that a panel may see and ask for during one frame.
struct PanelContext {
    const Project& project;
    /// Of the last check: errors first, then by `where.pointer`, which is into the bundle form.
    const Problems& problems;
    const SandboxInput& sandbox_input;
    /// Of the open effect or skill. After an edit they are the earlier ones, for as long as a preview takes to play.
    const FormulaValues& formula_values;
    const Workbench& workbench;
    Selection& selection;
    Requests& requests;
};

}  // namespace spellbench
