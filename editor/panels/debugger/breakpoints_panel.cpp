#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

std::string hits_text(const Breakpoint& breakpoint) {
    if (breakpoint.hits.empty()) return std::string(tr("Never hit in this run"));
    const std::string first = seconds_text(breakpoint.hits.front().time);
    return breakpoint.hits.size() == 1 ? tr("Hit once, at {0}", first)
                                       : tr("Hit {0} times, first at {1}", breakpoint.hits.size(), first);
}

class BreakpointsPanel : public DebuggerPanel {
public:
    explicit BreakpointsPanel(SharedDebuggerState shared)
        : DebuggerPanel(shared, {"breakpoints", translatable("Breakpoints"), icon::breakpoint, PanelSlot::Bottom}) {}

    [[nodiscard]] Badge badge(const PanelContext& /*context*/) const override {
        const std::size_t count = debugger().breakpoints().all().size();
        return {count == 0 ? "" : std::to_string(count)};
    }

    void draw(PanelContext& context) override {
        Breakpoints& breakpoints = debugger().breakpoints();
        ImGui::SetNextItemWidth(std::min(px(520), ImGui::GetContentRegionAvail().x - px(150)));
        const bool entered =
            text_box("new breakpoint", typed_, tr("A formula, boss.health < 300, or events, kind=death target=boss"),
                     ImGuiInputTextFlags_EnterReturnsTrue);
        ImGui::SameLine();
        if ((button("Add", icon::add) || entered) && !typed_.empty()) breakpoints.add(std::exchange(typed_, {}));
        for (const std::string_view command : {"run.continue_back", "run.continue"}) {
            ImGui::SameLine();
            command_button(context, command);
        }
        std::optional<std::size_t> removed;
        for (std::size_t i = 0; i < breakpoints.all().size(); ++i) {
            if (draw_breakpoint(breakpoints, i)) removed = i;
        }
        if (removed) breakpoints.remove(*removed);
    }

private:
    /// Whether it is to be removed.
    bool draw_breakpoint(Breakpoints& breakpoints, std::size_t index) {
        const IdScope id(index);
        const Breakpoint& breakpoint = breakpoints.all()[index];
        bool enabled = breakpoint.enabled;
        if (tick_box("breakpoint:" + breakpoint.text, enabled, breakpoint.text)) breakpoints.enable(index, enabled);
        ImGui::SameLine(0, px(12));
        const bool edited = icon_button(icon::rename, "Edit this breakpoint");
        if (edited) typed_ = breakpoint.text;
        ImGui::SameLine(0, 0);
        const bool removed = icon_button(icon::remove, "Delete this breakpoint");
        ImGui::SameLine(0, px(12));
        if (!breakpoint.problem.empty()) {
            elided_label(breakpoint.problem, Colour::Error);
        } else {
            elided_label(breakpoints.searching() ? std::string(tr("Searching…")) : hits_text(breakpoint),
                         Colour::Muted);
        }
        return edited || removed;
    }

    std::string typed_;
};

}  // namespace

void add_breakpoints_panel(Workbench& workbench, SharedDebuggerState shared) {
    workbench.add<BreakpointsPanel>(shared);
}

}  // namespace spellbench
