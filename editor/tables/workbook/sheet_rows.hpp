#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/tables/sheets/row_reader.hpp"
#include "editor/tables/workbook/cell_values.hpp"
#include "editor/tables/workbook/sections.hpp"

namespace spellbench::tables {

/// Reads the rows of one sheet of a project's workbook.
class SheetRows {
public:
    /// Reports the columns that name no field.
    SheetRows(const Table& table, const Section& section, Problems& problems);

    /// `base` with what the row says otherwise. A field whose column is gone, or whose cell is as it was exported,
    /// stays exactly as it is.
    [[nodiscard]] RowObject read(const RowReader& row, const Json& base) const;
    /// The text of each field's cell, as a list.
    [[nodiscard]] Json texts(const RowReader& row) const;

private:
    struct FieldColumns {
        FieldPath path;
        /// More than one if the text was too long for a cell: `script`, `script+2`.
        std::vector<const SheetColumn*> pieces;
    };

    const Section& section_;
    std::map<std::string, FieldColumns> by_heading_;  ///< Folded.
    std::map<int, const FieldColumns*> by_position_;
};

/// The heading without the `+2` of a further piece.
std::string_view field_heading(std::string_view heading);

}  // namespace spellbench::tables
