#include "editor/analysis/balance/diff.hpp"
#include "editor/analysis/balance/diff_report.hpp"
#include "editor/analysis/balance/wording.hpp"
#include "editor/language/language.hpp"
#include "editor/panels/balance/balance_panel.hpp"
#include "editor/panels/named.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/content/valid_part.hpp"

namespace spellbench::balance {
namespace {

Version working_version(const Assets& assets) {
    Problems problems;
    auto database = compile_valid_part(assets, problems).database;
    if (!database)
        throw Unanswerable{
            std::string(tr("The settings have an error, as saved or as edited, so the two cannot be compared."))};
    return {assets, std::move(database)};
}

class DiffPanel : public BalancePanel {
public:
    explicit DiffPanel(SharedBalanceState shared)
        : BalancePanel(shared, "diff", translatable("Saved against unsaved"), icon::compare) {
        question_.runs = default_diff_runs;
    }

    void draw(PanelContext& context) override {
        if (!context.project.is_dirty()) {
            saved_.reset();
            return empty_state(info().symbol, tr("Nothing is unsaved"),
                               tr("Edit something to see what it does to every scenario."));
        }
        start_row();
        draw_runs_box();
        if (std::exchange(saved_at_, context.project.revision()) != context.project.revision() || !saved_) {
            saved_ = std::make_shared<const Assets>(context.project.stored().assets);
        }
        query_.run_if_changed(
            context.project, question_text(),
            [this, saved = saved_, runs = question_.runs](const Assets& assets, const JobContext& job) {
                return [this, found = diff(working_version(*saved), working_version(assets), {}, runs, job)] {
                    diff_ = found;
                };
            });
        if (!query_.draw_until_answered()) return;
        ImGui::SameLine();
        if (button("Copy as Markdown", icon::duplicate)) copy_markdown();
        if (has_errors(context.problems))
            paragraph(tr("Scenarios that use something with an error are left out."), Colour::Warning);
        if (ImGui::BeginChild("differences")) draw_differences(context);
        ImGui::EndChild();
    }

private:
    void copy_markdown() const {
        std::string text;
        for (const std::string& line : markdown_lines(diff_)) text += line + '\n';
        ImGui::SetClipboardText(text.c_str());
    }

    void draw_differences(PanelContext& context) const {
        for_each_visible_row(diff_.assets.size(), [&](std::size_t i) {
            const AssetChange& change = diff_.assets[i];
            const bool is_named = change.kind != Referent::None;
            const std::string text = diff_.headline(change);
            const ListRow row{.text = text,
                              .symbol = is_named ? look_of(change.kind).symbol : icon::settings,
                              .tint = is_named ? look_of(change.kind).tint : Colour::Muted};
            if (list_row("change:" + change.pointer(), row))
                context.requests.show(is_named ? change.pointer() : std::string(settings_document));
            tooltip(text);
        });
        for (const auto& [id, shifts] : diff_.scenarios) {
            ImGui::Spacing();
            label(concat(icon::scenario, "  ", id), shifts.empty() ? Colour::Muted : Colour::Text, TextStyle::Strong);
            if (shifts.empty()) {
                ImGui::SameLine();
                label(tr("no change"), Colour::Muted);
            }
            for (const auto& [metric, shift] : shifts) draw_shift(metric_label(metric), metric, shift);
        }
    }

    std::shared_ptr<const Assets> saved_;
    std::uint64_t saved_at_ = 0;
    Diff diff_;
};

}  // namespace

void add_diff_panel(Workbench& workbench, SharedBalanceState shared) { workbench.add<DiffPanel>(shared); }

}  // namespace spellbench::balance
