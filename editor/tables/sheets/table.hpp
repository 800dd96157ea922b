#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/tables/sheets/sheet.hpp"
#include "editor/tables/sheets/typed_numbers.hpp"

namespace spellbench::tables {

inline constexpr auto id_headings = std::to_array<std::string_view>({"id", "key", "编号"});

struct SheetColumn {
    int position = 0;
    std::string name;   ///< Empty for a column that has cells but no heading.
    std::string type;   ///< As the table declares it, if it does: `int`, `(array#sep=|),int`.
    std::string label;  ///< The designers' description, if the table has a row of them.
};

/// A sheet whose heading has been found. Its `rows` are the data alone.
struct Table : Sheet {
    SheetRow heading;
    std::vector<SheetRow> summaries;   ///< Rows that only add up or average others.
    std::vector<SheetColumn> columns;  ///< From left to right.
    DecimalMark decimal_mark = DecimalMark::Unknown;

    /// The column with one of these headings, compared by `heading_key`; null if there is none.
    [[nodiscard]] const SheetColumn* column(std::span<const std::string_view> headings) const;
    [[nodiscard]] const SheetColumn* column(std::string_view heading) const { return column({&heading, 1}); }
    /// The column in which a cell of this table stands.
    [[nodiscard]] const SheetColumn& column_of(const Cell& cell) const;
};

/// Finds the heading below any titles: above the row of types, as Luban, GameFramework and EGamePlay have it, or else
/// in the first row that holds one of the `key_headings`, or else in the first of the widest.
Table find_table(Sheet sheet, std::span<const std::string_view> key_headings);

/// Reports each heading that is used twice, and each row that a stray comma has made longer than the heading.
void check_headings(const Table& table, Problems& problems);

/// An id without the `.0` that some programs put after a whole number.
std::string_view plain_id(std::string_view text);

/// The trimmed text of that cell; empty if the cell is, or if there is no such column.
std::string_view text_at(const SheetRow& row, const SheetColumn* column);

}  // namespace spellbench::tables
