#include "editor/analysis/comparison.hpp"
#include "editor/language/language.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

class ChangesPanel : public DebuggerPanel {
public:
    explicit ChangesPanel(SharedDebuggerState shared)
        : DebuggerPanel(shared, {"changes", translatable("Changes"), icon::ghost, PanelSlot::Bottom}) {}

    [[nodiscard]] Badge badge(const PanelContext& /*context*/) const override {
        const Comparison* comparison = debugger().ghost().comparison();
        if (comparison == nullptr || comparison->differences.empty()) return {};
        return {std::to_string(comparison->differences.size() + comparison->left_out)};
    }

    void draw(PanelContext& context) override {
        if (run_or_explain(context) == nullptr) return;
        const Comparison* comparison = debugger().ghost().comparison();
        if (comparison == nullptr) {
            return empty_state(icon::ghost, tr("Nothing to compare yet"),
                               tr("After an edit, this tells what it changed in the run."));
        }
        label(debugger().ghost().pinned()   ? tr("From the pinned run to this one")
              : shared().ghost_of_last_edit ? tr("From the run before the latest edit to this one")
                                            : tr("From the run before you began on this asset to this one"),
              Colour::Muted, TextStyle::Small);
        if (comparison->differences.empty()) label(tr("No difference"));
        for (const std::string& difference : comparison->differences) elided_label(difference);
        if (comparison->left_out > 0) label(tr("and {0} more", comparison->left_out), Colour::Muted);
    }
};

}  // namespace

void add_changes_panel(Workbench& workbench, SharedDebuggerState shared) { workbench.add<ChangesPanel>(shared); }

}  // namespace spellbench
