#include "editor/panels/tables/export_dialog.hpp"

#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/dialog.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {

void ExportDialog::ask(const PanelContext& context, tables::ExportFormat format, std::string_view title) {
    const bool is_workbook = tables::is_workbook(format);
    if (path_.empty() || format != format_) {
        const std::filesystem::path& project = context.project.path();
        path_ = project.parent_path() / project.stem();
        if (format == tables::ExportFormat::Translations) path_ += "_translations";
        path_ += is_workbook ? ".xlsx" : format == tables::ExportFormat::Csv ? "_csv" : "_xml";
    }
    format_ = format;
    browser_.ask({.title = title,
                  .button = translatable("Preview"),
                  .folder = path_.parent_path(),
                  .name = path_text(path_.filename()),
                  .extensions = std::vector<std::string_view>(is_workbook ? 1 : 0, ".xlsx"),
                  .answered = [this](const std::filesystem::path& path) {
                      path_ = path;
                      is_open_ = true;
                  }});
}

void ExportDialog::show(tables::Outgoing outgoing) {
    outgoing_ = std::move(outgoing);
    lines_.clear();
    add_problem_lines(lines_, outgoing_->problems, Severity::Error);
    if (!lines_.empty()) return;
    for (const Problem& edit : outgoing_->edits_at_risk) {
        add_problem_lines(lines_, {edit}, Severity::Error);
        lines_.back().verb = translatable("Edited");
        lines_.back().tint = Colour::Warning;
    }
    if (!lines_.empty()) return;
    const std::filesystem::path folder = tables::is_workbook(format_) ? path_.parent_path() : path_;
    for (const bool replacing : {true, false}) {
        for (const FileChange& change : outgoing_->files) {
            if (std::error_code ignored; exists(folder / path_from_text(change.file), ignored) != replacing) continue;
            lines_.push_back({replacing ? translatable("Replace") : translatable("Write"),
                              replacing ? Colour::Accent : Colour::Good, change.file});
        }
    }
    add_problem_lines(lines_, outgoing_->problems, Severity::Warning);
}

void ExportDialog::write(PanelContext& context) const {
    if (Problems problems; !write_export(format_, *outgoing_, path_, problems)) {
        return context.requests.report_failure(concat(tr("Nothing was exported."), '\n', describe(problems.front())));
    }
    if (!outgoing_->record.edits.empty()) context.requests.apply(outgoing_->record);
    context.requests.notify(tr("Exported {0}", path_text(path_)));
}

std::string_view ExportDialog::draw_report_and_buttons() const {
    const bool ready = outgoing_ && !has_errors(outgoing_->problems);
    const bool risks_edits = ready && !outgoing_->edits_at_risk.empty();
    if (risks_edits)
        paragraph(tr("These edits were never imported, and an export would destroy them."), Colour::Warning);
    const float room = std::clamp(ImGui::GetIO().DisplaySize.y - px(250), px(120), px(420));
    if (outgoing_) draw_report(lines_, std::min(room, px(36) * static_cast<float>(lines_.size() + 1)));
    if (!risks_edits) return end_dialog({{"Cancel"}, {"Export", Emphasis::Primary, ready}});
    return end_dialog({{"Cancel"},
                       {translatable("Overwrite them"), Emphasis::Danger},
                       {translatable("Import them…"), Emphasis::Primary}});
}

void ExportDialog::draw(PanelContext& context) {
    browser_.draw();
    if (!is_open_) return;
    if (!outgoing_ && !worker_.busy()) {
        // What a broken file holds would be missing from the tables.
        Problems refusals = context.project.file_problems();
        if (auto refusal = context.project.stored().refuse_as_output(path_)) refusals.push_back(std::move(*refusal));
        if (!refusals.empty()) show({.problems = std::move(refusals)});
    }
    if (!outgoing_ && !worker_.busy()) {
        worker_.start(
            [this, format = format_,
             target = tables::Source{.path = path_, .project_folder = context.project.stored().root()},
             project = context.project.effective_assets()](JobProgress&) -> Worker::Delivery {
                return
                    [this, outgoing = prepare_export(format, project, target)]() mutable { show(std::move(outgoing)); };
            },
            [this](const std::string& reason) { show({.problems = {{.message = reason}}}); });
    }
    worker_.collect();
    if (!begin_dialog("export", tr("Export to {0}", path_text(path_.filename())), 940)) return;
    elided_label(path_text(path_), Colour::Muted);
    const std::string_view pressed = draw_report_and_buttons();
    if (pressed.empty()) return;
    if (pressed == "Export" || pressed == "Overwrite them") write(context);
    if (pressed == "Import them…") importer_.open(import_format_for(format_), path_);
    worker_.cancel();
    outgoing_.reset();
    is_open_ = false;
}

}  // namespace spellbench
