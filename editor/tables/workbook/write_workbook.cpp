#include <algorithm>
#include <map>

#include "editor/project/stored_project.hpp"
#include "editor/tables/sheets/csv.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "editor/tables/workbook/export_record.hpp"
#include "editor/tables/workbook/flatten.hpp"
#include "editor/tables/workbook/sections.hpp"
#include "editor/tables/workbook/workbook.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

/// Cut between characters into pieces that each fit a cell.
std::vector<std::string> cell_pieces(std::string_view text) {
    constexpr std::size_t longest_character = 4, room_to_find_a_cut = 256;
    const auto is_solid = [](char byte) { return byte > ' '; };
    std::vector<std::string> pieces(1);
    while (!text.empty()) {
        // Saving may drop the spaces around a cell, so a cut is made away from any.
        const std::size_t room = most_cell_bytes - pieces.back().size();
        if (room <= longest_character ||
            (room < room_to_find_a_cut && is_solid(pieces.back().back()) && is_solid(text.front())))
            pieces.emplace_back();
        append_character(pieces.back(), take_character(text));
    }
    return pieces;
}

class SheetBuilder {
public:
    explicit SheetBuilder(const Section& section) : section_(section) {
        // The fields that a new row most likely needs are there even if no asset has them yet.
        for (const Field& field : section.shape->fields) {
            const bool is_plain = field.form == Form::One && !field.shape && field.type != FieldType::Free;
            const bool is_usual = field.required || field.key == "name" || field.type == FieldType::Notes;
            if (is_plain && is_usual)
                column({static_cast<std::size_t>(&field - section.shape->fields.data())}, field.key, 0);
        }
    }

    void add(const std::string& id, const Json& object, std::string_view folder) {
        std::vector<Cell>& cells = rows_.emplace_back(id, std::vector<Cell>()).second;
        if (!folder.empty())
            cells.push_back({column({section_.shape->fields.size()}, folder_heading, 0), std::string(folder)});
        for (const FlatField& flat : flatten(object, *section_.shape)) {
            const Cell whole = flat.cell();
            std::size_t place = 0;
            for (std::string& piece : cell_pieces(whole.text)) {
                cells.push_back({column(flat.rank, flat.path.heading(), place++), std::move(piece), whole.type});
            }
        }
    }

    Sheet finish() {
        Sheet sheet{.name = std::string(section_.name)};
        SheetRow& heading = sheet.rows.emplace_back(SheetRow{.number = 1});
        heading.add(0, "id");
        std::vector<int> positions(columns_.size());
        for (const auto& [key, first_seen] : columns_) {
            const auto& [rank, name, piece] = key;
            positions[first_seen] = static_cast<int>(heading.cells.size());
            heading.add(positions[first_seen], piece == 0 ? name : concat(name, '+', piece + 1));
        }
        for (auto& [id, cells] : rows_) {
            SheetRow& row = sheet.rows.emplace_back(SheetRow{.number = static_cast<int>(sheet.rows.size()) + 1});
            row.add(0, id);
            for (Cell& cell : cells) row.add(positions[cell.column], std::move(cell.text), cell.type);
            std::ranges::sort(row.cells, {}, &Cell::column);
        }
        return sheet;
    }

private:
    /// Columns are numbered as they are first seen, and put in order at the end.
    int column(const std::vector<std::size_t>& rank, std::string_view heading, std::size_t piece) {
        return columns_.try_emplace({rank, std::string(heading), piece}, columns_.size()).first->second;
    }

    const Section& section_;
    std::map<std::tuple<std::vector<std::size_t>, std::string, std::size_t>, int> columns_;
    std::vector<std::pair<std::string, std::vector<Cell>>> rows_;
};

/// A sheet for each kind with a row for each asset, and the hidden record of the export.
std::vector<Sheet> workbook_of(const Assets& project, std::string_view name) {
    std::vector<Sheet> sheets;
    for (const Section& section : workbook_sections()) {
        SheetBuilder builder(section);
        const auto kind = asset_kind_of(section.referent);
        for (const auto& [id, object] : section.rows(project))
            builder.add(id, object, kind ? folder_of_file(project[*kind].at(id).file) : "");
        sheets.push_back(builder.finish());
    }
    sheets.push_back(ExportRecord::of(project, name).sheet());
    return sheets;
}

}  // namespace

Outgoing write_workbook_xlsx(const Assets& project, std::string name) {
    Outgoing outgoing;
    const std::vector<Sheet> sheets = workbook_of(project, name);
    for (const Sheet& sheet : sheets) {
        if (sheet.rows.front().cells.size() <= most_columns) continue;
        outgoing.problems.push_back(SourceLocation{name}.error(concat(
            "the ", sheet.name, " need more than the ", most_columns, " columns of a sheet; export them as CSV")));
    }
    if (auto bytes = write_xlsx(sheets)) {
        outgoing.files.push_back({std::move(name), std::move(bytes)});
    } else {
        outgoing.problems.push_back(SourceLocation{name}.error("there is not enough memory to pack the workbook"));
    }
    return outgoing;
}

Outgoing write_workbook_csv(const Assets& project, std::string_view folder_name) {
    Outgoing outgoing;
    for (const Sheet& sheet : workbook_of(project, folder_name))
        outgoing.files.push_back({sheet.name + ".csv", write_csv(sheet)});
    return outgoing;
}

}  // namespace spellbench::tables
