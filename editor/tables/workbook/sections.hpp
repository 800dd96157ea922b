#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/assets/field.hpp"

namespace spellbench::tables {

/// The hidden sheet that holds the `ExportRecord`.
inline constexpr std::string_view exported_sheet = "_exported";
/// The column that names no field, but the folder in which a new asset is put.
inline constexpr std::string_view folder_heading = "folder";

/// One sheet of a project's workbook.
struct Section {
    std::string_view name;
    const Shape* shape = nullptr;
    Referent referent = Referent::None;  ///< What a row is. `None` for the one row of the settings.

    /// Each row's id and object, in canonical form.
    [[nodiscard]] std::vector<std::pair<std::string, Json>> rows(const Assets& assets) const;
    /// What stands in the bundle form for a row's object: a tag is its description alone.
    [[nodiscard]] Json stored(const Json& row) const;
};

const std::vector<Section>& workbook_sections();

/// By a sheet's name, in any letter case. Null if it is none of ours.
const Section* find_section(std::string_view name);

}  // namespace spellbench::tables
