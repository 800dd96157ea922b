#include <algorithm>

#include "editor/analysis/event_query.hpp"
#include "editor/analysis/expectations.hpp"
#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/playback/background.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

/// ImGui places a popup only as it opens, and this one grows once its checks are counted.
void keep_popup_on_screen() {
    const ImVec2 corner = ImGui::GetWindowPos(), size = ImGui::GetWindowSize(), screen = ImGui::GetIO().DisplaySize;
    ImGui::SetWindowPos({std::max(std::min(corner.x, screen.x - size.x - px(4)), 0.F),
                         std::max(std::min(corner.y, screen.y - size.y - px(4)), 0.F)});
}

/// What a right click offers for an event or a value, in whichever panel it was.
class SelectionMenu : public DebuggerPanel {
public:
    explicit SelectionMenu(SharedDebuggerState shared)
        : DebuggerPanel(shared, {.id = "selection menu", .place = PanelSlot::Overlay}) {}

    [[nodiscard]] bool busy() const override { return expectations_.busy() || shared().menu_wanted; }

    void update(PanelContext& /*context*/) override { expectations_.collect(); }

    void draw(PanelContext& context) override {
        const Focus focus = debugger().view().focus();
        const bool has_subject = focus.event != EventId::None || focus.attribute != AttributeId::None;
        if (std::exchange(shared().menu_wanted, false) && has_subject) open(context, focus);
        if (!ImGui::BeginPopup("selection")) return;
        if (has_subject) {
            if (menu_item("Why?", icon::why)) context.requests.show("why");
            draw_breakpoint_item(context, focus);
            ImGui::Separator();
            draw_expectations(context);
        } else {
            ImGui::CloseCurrentPopup();
        }
        keep_popup_on_screen();
        ImGui::EndPopup();
    }

private:
    void open(const PanelContext& context, const Focus& focus) {
        ImGui::OpenPopup("selection");
        // While a long run is under way, the numbers on show are from before the edit.
        counted_revision_ =
            debugger().sandbox().progress() ? std::nullopt : std::optional(context.sandbox_input.revision);
        debugger().transport().set_playing(false);
        expectations_.reset();
        expectations_.start([focus, time = debugger().view().playhead().time, shown = debugger().shown()](
                                JobProgress& progress) { return expectations_for(focus, time, shown->run, progress); });
    }

    void draw_breakpoint_item(PanelContext& context, const Focus& focus) {
        const Run& run = debugger().shown()->run;
        std::string text;
        if (const Event* event = run.find(focus.event)) {
            if (menu_item("Break on events like this", icon::breakpoint))
                text = query_text(filter_like(*event, run.names()));
        } else if (focus.attribute != AttributeId::None && menu_item("Break when it changes", icon::breakpoint)) {
            text = concat("kind=attribute attribute=", run.database().attributes[focus.attribute].id,
                          " target=", run.names().texts.name(focus.actor));
        }
        if (text.empty()) return;
        debugger().breakpoints().add(text);
        context.requests.show("breakpoints");
    }

    void draw_expectations(PanelContext& context) {
        const bool can_expect = can_edit_scenario(context, debugger()) && !debugger().sandbox().has_trial() &&
                                counted_revision_ == context.sandbox_input.revision;
        if (!expectations_.value()) return label(tr("Counting…"), Colour::Muted);
        ImGui::BeginDisabled(!can_expect);
        std::string_view name = "Expect this";
        for (const Expectation& expectation : *expectations_.value()) {
            const ListRow row{.text = tr("Expect this"), .detail = expectation.text, .symbol = icon::checks};
            if (list_row(std::exchange(name, "Expect this in all"), row)) {
                context.requests.append(context.sandbox_input.subject + "/expect", expectation.check);
                context.requests.notify(std::string(tr("Added to the scenario's checks")));
            }
        }
        ImGui::EndDisabled();
        if (can_expect) return;
        label(context.sandbox_input.preview      ? tr("A check needs a scenario; this is a preview.")
              : debugger().sandbox().has_trial() ? tr("First keep or discard what is not part of the scenario.")
                                                 : tr("This run is out of date."),
              Colour::Muted, TextStyle::Small);
    }

    std::optional<std::uint64_t>
        counted_revision_;  ///< The revision of the sandbox's input that the expectations hold for.
    Background<std::vector<Expectation>> expectations_;
};

}  // namespace

void add_selection_menu(Workbench& workbench, SharedDebuggerState shared) { workbench.add<SelectionMenu>(shared); }

}  // namespace spellbench
