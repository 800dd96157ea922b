#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/panels/debugger/scenario_pins.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

class ChecksPanel : public DebuggerPanel {
public:
    explicit ChecksPanel(SharedDebuggerState shared)
        : DebuggerPanel(shared, {"checks", translatable("Checks"), icon::checks, PanelSlot::Bottom}) {}

    [[nodiscard]] Badge badge(const PanelContext& /*context*/) const override {
        if (!debugger().shown()) return {};
        const Verdict& verdict = debugger().shown()->run.verdict();
        const auto passed = std::ranges::count(verdict.checks, true, &CheckResult::passed);
        const std::size_t all = verdict.checks.size() + verdict.unexpected_faults.size();
        if (all == 0) return {};
        return verdict.passed() ? Badge{concat(passed, ' ', icon::tick)} : Badge{concat(passed, '/', all), true};
    }

    void draw(PanelContext& context) override {
        const AnalysedRun* shown = run_or_explain(context);
        if (shown == nullptr) return;
        const Verdict& verdict = shown->run.verdict();
        if (verdict.checks.empty() && verdict.unexpected_faults.empty()) {
            return empty_state(icon::checks, tr("No checks"),
                               tr("Right-click a value or an event and choose “Expect this”."));
        }
        for (const std::string& fault : verdict.unexpected_faults)
            paragraph(concat(icon::warning, "  ", fault), Colour::Error);
        for_each_visible_row(verdict.checks.size(), [&](std::size_t i) { draw_check(context, shown->run, i); });
    }

private:
    void draw_check(PanelContext& context, const Run& run, std::size_t index) {
        const IdScope id(index);
        const CheckResult& check = run.verdict().checks[index];
        const ListRow row{.text = check.text,
                          .detail = run.database().scenarios[run.scenario()].expect[index].notes,
                          .symbol = check.passed ? icon::passed : icon::error,
                          .tint = check.passed ? Colour::Good : Colour::Error,
                          .selected = debugger().view().focus().check == index};
        if (list_row(concat("check row:", index), row)) {
            debugger().view().select(Focus{.check = index});
            debugger().view().seek(time_of_check(index, run));
        }
        if (!can_edit_scenario(context, debugger()) || debugger().busy() || !ImGui::BeginPopupContextItem("menu"))
            return;
        const std::string pointer = concat(context.sandbox_input.subject, "/expect/", index);
        if (menu_item("Edit this check", icon::rename)) context.requests.follow(pointer);
        if (menu_item("Delete this check", icon::remove)) context.requests.erase(pointer);
        ImGui::EndPopup();
    }
};

}  // namespace

void add_checks_panel(Workbench& workbench, SharedDebuggerState shared) { workbench.add<ChecksPanel>(shared); }

}  // namespace spellbench
