#pragma once

#include <vector>

#include "editor/tables/sheets/sheet.hpp"
#include "editor/tables/workbook/field_path.hpp"

namespace spellbench::tables {

/// The text of a cell that removes an inherited field. An empty cell inherits it.
inline constexpr std::string_view removed_cell = "(none)";

/// One cell of an asset's row.
struct FlatField {
    FieldPath path;
    const Json* value = nullptr;
    /// Sorts the columns as the field tables sort the fields.
    std::vector<std::size_t> rank;

    /// How a designer sees it: a number, a flag, text, ranks with slashes, names with commas between them, or else
    /// JSON.
    [[nodiscard]] Cell cell() const;
};

/// A column for each field of an object, and of its hits, modifiers and the like. Setting them all with `set_field`
/// gives the object again. It must outlive them.
std::vector<FlatField> flatten(const Json& object, const Shape& shape);

}  // namespace spellbench::tables
