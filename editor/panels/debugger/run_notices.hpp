#pragma once

#include <imgui_internal.h>

#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/widgets/theme.hpp"

namespace spellbench {

/// The lines under the timeline: progress, staleness, a trial to keep, and the differences from the ghost.
class RunNotices {
public:
    /// Draws upward from the bottom of `area`, and returns what is left of it.
    ImRect draw(PanelContext& context, DebuggerState& shared, ImRect area);
    /// Starts a line with `text`, leaving `reserved` at the right for the controls that follow.
    void start_line(std::string_view name, std::string_view symbol, Colour tint, std::string_view text, float reserved);

private:
    void draw_progress(Debugger& debugger);
    void draw_trial(PanelContext& context, Debugger& debugger);
    void draw_differences(PanelContext& context, Debugger& debugger);

    ImRect area_;
    std::optional<double> running_since_;
};

}  // namespace spellbench
