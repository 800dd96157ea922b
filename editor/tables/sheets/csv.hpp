#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/tables/sheets/sheet.hpp"

namespace spellbench::tables {

/// Reads UTF-8 text whose cells are separated by commas, semicolons, tabs or bars. Every cell is text.
std::optional<Sheet> read_csv(std::string_view text, const std::string& file, Problems& problems);

/// With a byte-order mark, without which Excel takes the text for a legacy encoding. Text that a spreadsheet would
/// run as a formula or save in another spelling, such as `1/3` or `007`, gets an apostrophe in front.
std::string write_csv(const Sheet& sheet);

/// One cell as `write_csv` writes it.
void append_csv_cell(std::string& out, const Cell& cell);

/// The text of a cell from `write_csv`, without that apostrophe.
std::string_view without_formula_guard(std::string_view text);

}  // namespace spellbench::tables
