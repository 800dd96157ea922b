#pragma once

#include <optional>

#include "editor/panels/panel.hpp"
#include "editor/panels/tables/import_dialog.hpp"
#include "editor/panels/tables/report_list.hpp"
#include "editor/playback/worker.hpp"
#include "editor/tables/formats.hpp"
#include "editor/widgets/file_browser.hpp"

namespace spellbench {

/// Asks where tables are to go, and shows what would be written, replaced and left out before it writes them.
/// Where that would destroy edits, it offers to import them first.
class ExportDialog : public Panel {
public:
    explicit ExportDialog(ImportDialog& importer)
        : Panel({.id = "export", .place = PanelSlot::Overlay}), importer_(importer) {}

    void ask(const PanelContext& context, tables::ExportFormat format, std::string_view title);

    void draw(PanelContext& context) override;
    [[nodiscard]] bool busy() const override { return is_open_ && !outgoing_; }

private:
    void show(tables::Outgoing outgoing);
    /// Returns the English of the button that was pressed, if any.
    [[nodiscard]] std::string_view draw_report_and_buttons() const;
    void write(PanelContext& context) const;

    ImportDialog& importer_;
    FileBrowser browser_;
    tables::ExportFormat format_ = tables::ExportFormat::Xlsx;
    std::filesystem::path path_;  ///< Kept, to be offered the next time.
    bool is_open_ = false;
    std::optional<tables::Outgoing> outgoing_;
    std::vector<ReportLine> lines_;
    Worker worker_;
};

}  // namespace spellbench
