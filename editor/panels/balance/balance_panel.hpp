#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/analysis/balance/question.hpp"
#include "editor/panels/balance/inquiry.hpp"
#include "editor/panels/balance/plots.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/widgets/picker.hpp"

namespace spellbench {
struct DebuggerDesk;
}

namespace spellbench::balance {

/// What the balance panels share.
struct Desk {
    std::shared_ptr<DebuggerDesk> debugger;
    Plots plots;
};
using SharedDesk = const std::shared_ptr<Desk>&;

/// A document that asks something of the open scenario for as long as it is shown.
class BalancePanel : public Panel {
public:
    BalancePanel(SharedDesk desk, std::string_view id, std::string_view title, std::string_view symbol)
        : Panel({id, title, symbol, Place::Document}), desk_(desk) {}

    void update(PanelContext& /*context*/) override { inquiry_.collect(); }
    [[nodiscard]] bool busy() const override { return inquiry_.busy(); }

protected:
    /// Takes the open scenario into the question. Without one, it fills the panel with the reason and gives false.
    bool find_scenario(const PanelContext& context);
    /// Names the scenario that the question is about, in a row of controls.
    void draw_scenario();
    /// For `Inquiry::pursue`.
    [[nodiscard]] std::string question_text() const;

    // Controls for a row that wraps.
    void start_row() { starts_row_ = true; }
    /// Makes room for a box, after its muted caption.
    void caption_for_box(std::string_view text, float width);
    void draw_runs_box();
    void draw_metric_box(const PanelContext& context);
    /// The inside of a drop-down: the scenario's attributes and, if wanted, its figures; or any formula typed.
    std::optional<std::string> pick_metric(const PanelContext& context, bool with_figures);

    /// A change, with its label, as a row of a list. One within noise is muted.
    static void draw_shift(std::string_view name, std::string_view metric, const Shift& shift);

    std::shared_ptr<Desk> desk_;
    Question question_{{}, std::string(fight_length), usual_runs};
    Inquiry inquiry_;

private:
    Picker picker_;
    bool starts_row_ = false;
};

// Each adds one panel.
void add_batch_panel(Workbench& workbench, SharedDesk desk);
void add_solve_panel(Workbench& workbench, SharedDesk desk);
void add_worth_panel(Workbench& workbench, SharedDesk desk);
void add_diff_panel(Workbench& workbench, SharedDesk desk);

}  // namespace spellbench::balance
