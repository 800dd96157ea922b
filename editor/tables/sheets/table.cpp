#include "editor/tables/sheets/table.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "editor/project/trimmed.hpp"
#include "editor/tables/sheets/summary_rows.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::size_t rows_searched_for_heading = 50;

/// Luban and GameFramework begin the rows that are not data with `#` in the first column.
bool is_marker(const Cell& cell) { return cell.column == 0 && cell.text.starts_with('#'); }

bool is_type_name(std::string_view text) {
    constexpr auto names =
        std::to_array<std::string_view>({"int", "long", "short", "byte", "uint", "float", "double", "number", "bool",
                                         "boolean", "string", "array", "list", "ulong", "ushort", "str", "integer"});
    const std::string folded = fold_case(text);
    const auto words = split_list(folded, "()[]<>#,?123468");  // The digits of `int32` and its like.
    return !words.empty() && std::ranges::find(names, words.front()) != names.end();
}

/// Most of its cells, not all: a table may have types of its own. The key's must be one, or `fire,long,short` would do.
bool declares_types(const SheetRow& row, const Cell* key_heading) {
    if (row.cells.front().text == "##type") return true;
    const Cell* key = key_heading ? row.find(key_heading->column) : &row.cells.front();
    if (key && !is_marker(*key) && !is_type_name(key->text)) return false;
    const auto types = std::ranges::count_if(row.cells, [](const Cell& cell) { return is_type_name(cell.text); });
    return types >= 2 && types * 3 >= std::ssize(row.cells) * 2;
}

/// Null if no cell of the row is one of them.
const Cell* find_heading(const SheetRow& row, std::span<const std::string_view> headings) {
    const auto found = std::ranges::find_if(row.cells, [&](const Cell& cell) {
        return std::ranges::find(headings, heading_key(cell.text)) != headings.end();
    });
    return found == row.cells.end() ? nullptr : &*found;
}

bool has_number(const SheetRow& row) {
    return std::ranges::any_of(row.cells, [](const Cell& cell) {
        const char first = cell.text.front();
        return (first >= '0' && first <= '9') || read_typed_number(cell.text, DecimalMark::Point).value;
    });
}

/// An item may be called `key`: a row with numbers is data if a row of words, as wide, stands above it.
std::span<const SheetRow>::iterator find_keyed_heading(std::span<const SheetRow> rows,
                                                       std::span<const std::string_view> keys) {
    std::size_t widest_words = 0;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const bool is_words = !has_number(*row);
        if (find_heading(*row, keys) && (is_words || row->cells.size() > widest_words)) return row;
        if (is_words) widest_words = std::max(widest_words, row->cells.size());
    }
    return rows.end();
}

struct HeadRows {
    const SheetRow* names = nullptr;
    const SheetRow* types = nullptr;
    const SheetRow* labels = nullptr;
    const SheetRow* last = nullptr;
};

/// Whether a row that follows the types describes the columns: it is marked, or it has words under an `int`.
bool describes_columns(const SheetRow& row, const SheetRow& types) {
    if (is_marker(row.cells.front())) return true;
    return std::ranges::any_of(types.cells,
                               [&](const Cell& type) { return type.text == "int" && row.find(type.column); }) &&
           !has_number(row);
}

HeadRows typed_head(std::span<const SheetRow> rows, std::size_t types) {
    HeadRows head{.names = &rows[types - 1], .types = &rows[types], .last = &rows[types]};
    for (const SheetRow& row : rows.first(types)) {
        if (row.cells.front().text == "##var") head.names = &row;
    }
    if (types + 1 < rows.size() && describes_columns(rows[types + 1], rows[types])) {
        head.labels = head.last = &rows[types + 1];
    } else if (types >= 2 && rows[types - 2].cells.size() > 1) {
        head.labels = &rows[types - 2];
    }
    return head;
}

HeadRows find_head(std::span<const SheetRow> rows, std::span<const std::string_view> key_headings) {
    rows = rows.first(std::min(rows.size(), rows_searched_for_heading));
    auto found = find_keyed_heading(rows, key_headings);
    const Cell* key_heading = found == rows.end() ? nullptr : find_heading(*found, key_headings);
    for (std::size_t i = 1; i < rows.size(); ++i) {
        if (declares_types(rows[i], key_heading)) return typed_head(rows, i);
    }
    if (found == rows.end())
        found = std::ranges::max_element(rows, {}, [](const SheetRow& row) { return row.cells.size(); });
    return {.names = &*found, .last = &*found};
}

std::string head_text(const SheetRow* row, int column) {
    const Cell* cell = row ? row->find(column) : nullptr;
    return cell ? std::string(trimmed(cell->text)) : "";
}

bool repeats_heading(const SheetRow& row, const SheetRow& heading) {
    return std::ranges::equal(row.cells, heading.cells, {}, &Cell::text, &Cell::text);
}

/// Empty, or the fence around a table that was pasted from Markdown.
bool is_blank(const SheetRow& row) {
    if (row.cells.size() == 1 && row.cells.front().text.starts_with("```")) return true;
    return std::ranges::all_of(row.cells, [](const Cell& cell) { return trimmed(cell.text).empty(); });
}

DecimalMark decimal_mark_of(const Table& table) {
    bool comma = table.separator == ';';
    for (const SheetRow& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.type != CellType::Text) continue;
            const DecimalMark shown = decimal_mark_shown_by(cell.text);
            if (shown == DecimalMark::Point) return shown;
            comma = comma || shown == DecimalMark::Comma;
        }
    }
    return comma ? DecimalMark::Comma : DecimalMark::Unknown;
}

/// A number beyond the last heading: `1,5` without quotes has become two cells, and moved the rest of its row.
void check_spill(const Table& table, const SheetRow& row, Problems& problems) {
    const auto is_split = [](const Cell& left, const Cell& right) {
        constexpr std::string_view digits = "0123456789";
        return right.column == left.column + 1 && digits.find(left.text.back()) != std::string_view::npos &&
               digits.find(right.text.front()) != std::string_view::npos;
    };
    const SheetColumn& last = table.column_of(row.cells.back());
    if (last.position <= table.heading.cells.back().column || !last.type.empty() || !last.label.empty() ||
        std::ranges::adjacent_find(row.cells, is_split) == row.cells.end() ||
        !read_typed_number(row.cells.back().text, DecimalMark::Point).value) {
        return;
    }
    problems.push_back(table.place(row, last.position)
                           .error("this cell has no heading; give it one or, if a comma has split a number of this "
                                  "row in two, put that number in quotes"));
}

}  // namespace

const SheetColumn* Table::column(std::span<const std::string_view> headings) const {
    for (const std::string_view wanted : headings) {
        const std::string key = heading_key(wanted);
        for (const SheetColumn& candidate : columns) {
            if (!candidate.name.empty() && heading_key(candidate.name) == key) return &candidate;
        }
    }
    return nullptr;
}

const SheetColumn& Table::column_of(const Cell& cell) const {
    return *std::ranges::lower_bound(columns, cell.column, {}, &SheetColumn::position);
}

Table find_table(Sheet sheet, std::span<const std::string_view> key_headings) {
    std::vector<SheetRow> rows = std::exchange(sheet.rows, {});
    std::erase_if(rows, is_blank);
    Table table{std::move(sheet)};
    if (rows.empty()) return table;

    const HeadRows head = find_head(rows, key_headings);
    table.heading = *head.names;
    const bool marked = is_marker(table.heading.cells.front()) && head.types;
    if (marked) table.heading.cells.erase(table.heading.cells.begin());

    std::set<int> positions;
    for (const Cell& cell : table.heading.cells) positions.insert(cell.column);
    for (SheetRow& row : std::span(rows).subspan(head.last - rows.data() + 1)) {
        if ((marked && is_marker(row.cells.front())) || repeats_heading(row, table.heading)) continue;
        for (const Cell& cell : row.cells) positions.insert(cell.column);
        table.rows.push_back(std::move(row));
    }
    for (const int position : positions) {
        table.columns.push_back({position, head_text(&table.heading, position), head_text(head.types, position),
                                 head_text(head.labels, position)});
    }
    table.decimal_mark = decimal_mark_of(table);
    set_summaries_aside(table);
    return table;
}

void check_headings(const Table& table, Problems& problems) {
    std::set<std::string> seen;
    for (const SheetColumn& column : table.columns) {
        if (column.name.empty() || seen.insert(fold_case(column.name)).second) continue;
        problems.push_back(table.place(table.heading, column.position)
                               .error(concat("two columns are headed '", column.name, "'; rename or delete one")));
    }
    if (table.format != SheetFormat::Separated || table.separator != ',' || table.heading.cells.empty()) return;
    for (const SheetRow& row : table.rows) check_spill(table, row, problems);
}

std::string_view plain_id(std::string_view text) {
    const std::size_t point = text.find_first_not_of("0123456789");
    const bool has_empty_fraction = point != 0 && point != std::string_view::npos && text[point] == '.' &&
                                    text.find_first_not_of('0', point + 1) == std::string_view::npos;
    return has_empty_fraction ? text.substr(0, point) : text;
}

std::string_view text_at(const SheetRow& row, const SheetColumn* column) {
    const Cell* cell = column ? row.find(column->position) : nullptr;
    return cell ? trimmed(cell->text) : "";
}

}  // namespace spellbench::tables
