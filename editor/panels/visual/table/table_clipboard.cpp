#include "editor/panels/visual/table/table_clipboard.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "editor/language/language.hpp"
#include "editor/project/trimmed.hpp"
#include "editor/tables/sheets/csv.hpp"

namespace spellbench::visual {
namespace {

using PastedBlock = std::vector<std::vector<std::string>>;

/// Every row is as wide as the widest, and blank cells count even at the edges.
PastedBlock read_block(std::string_view text) {
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    // The reader leaves blank rows out, so a last row of our own tells how many there were.
    const bool ends_line = text.ends_with('\n') || text.ends_with('\r');
    Problems problems;
    auto sheet = tables::read_csv(concat("sep=\t\n", text, ends_line ? "" : "\n", "end"), "", problems);
    if (!sheet) throw CellRefused(std::string(tr("A quotation mark in the pasted text is never closed.")));
    PastedBlock block(sheet->rows.back().number - 1);
    sheet->rows.pop_back();
    const std::string_view unquoted_start = text.substr(0, text.find_first_of("\"\r\n"));
    auto width = static_cast<int>(std::ranges::count(unquoted_start, '\t')) + 1;
    for (const tables::Row& row : sheet->rows) width = std::max(width, row.cells.back().column + 1);
    for (auto& row : block) row.resize(width);
    for (const tables::Row& row : sheet->rows) {
        for (const tables::Cell& cell : row.cells)
            block[row.number - 1][cell.column] = tables::without_formula_guard(cell.text);
    }
    return block;
}

/// For each column of the block, the table's; -1 under a blank heading. Takes the headings off, if it has them.
std::vector<int> take_columns(const AssetTable& table, PastedBlock& block, int first) {
    std::vector<int> columns(block.front().size());
    const auto headings =
        std::ranges::find_if(block, [&](const auto& row) { return table.column_called(row[0]) == 0; });
    if (headings == block.end() || columns.size() == 1) {
        std::iota(columns.begin(), columns.end(), first);
        if (columns.back() < std::ssize(table.columns().headings)) return columns;
        throw CellRefused(std::string(tr("The pasted cells reach past the edge of the table.")));
    }
    std::ranges::transform(*headings, columns.begin(), [&](const std::string& heading) {
        const auto column = table.column_called(heading);
        if (!column && !heading.empty()) throw CellRefused(tr("There is no column “{0}”.", heading));
        return column.value_or(-1);
    });
    block.erase(block.begin(), headings + 1);
    return columns;
}

std::string id_in(const AssetTable& table, std::string_view text) {
    std::string id(trimmed(text));
    if (!table.assets()[table.kind()].contains(id)) throw CellRefused(tr("There is no row “{0}”.", id));
    return id;
}

}  // namespace

std::string copied_text(const AssetTable& table, std::span<const CellPlace> cells, bool with_headings) {
    std::set<int> rows, columns;
    for (const CellPlace cell : cells) {
        rows.insert(cell.row);
        columns.insert(cell.column);
    }
    if (with_headings) {
        rows.insert(-1);
        columns.insert(0);
    }
    std::string out;
    for (const int row : rows) {
        for (const int column : columns) {
            const GridColumn& heading = table.columns().headings[column];
            const std::string text = row < 0 ? heading.title : table.text_at(table.rows()[row], column);
            const bool is_number = heading.numeric && Number::parse(text);
            tables::append_csv_cell(
                out, {.text = text, .type = is_number ? tables::CellType::Number : tables::CellType::Text});
            out += column == *columns.rbegin() ? '\n' : '\t';
        }
    }
    return out;
}

std::vector<CellEntry> pasted_entries(const AssetTable& table, std::span<const CellPlace> selected,
                                      std::string_view text) {
    std::vector<CellEntry> entries;
    if (text.empty()) return entries;
    PastedBlock block = read_block(text);
    if (block.size() == 1 && block[0].size() == 1) {
        for (const CellPlace cell : selected) entries.push_back({table.rows()[cell.row], cell.column, block[0][0]});
        return entries;
    }
    const std::vector<int> columns = take_columns(table, block, selected.front().column);
    const bool has_ids = columns.front() == 0;
    if (!has_ids && selected.front().row + block.size() > table.rows().size())
        throw CellRefused(std::string(tr("The pasted cells reach past the edge of the table.")));
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (has_ids && std::ranges::all_of(block[i], &std::string::empty)) continue;
        const std::string id = has_ids ? id_in(table, block[i][0]) : table.rows()[selected.front().row + i];
        for (std::size_t j = 0; j < columns.size(); ++j) {
            if (table.columns().is_field(columns[j])) entries.push_back({id, columns[j], std::move(block[i][j])});
        }
    }
    return entries;
}

}  // namespace spellbench::visual
