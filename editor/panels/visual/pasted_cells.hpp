#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spellbench::visual {

/// Rows of cells. Every row is as wide as the widest, and blank cells count even at the edges.
using PastedCells = std::vector<std::vector<std::string>>;

/// Reads text as spreadsheets put it on the clipboard: tabs between cells, a line to a row. Quotation marks are part of
/// a cell's text unless they enclose the whole of a cell that needed them.
PastedCells read_pasted_cells(std::string_view text);

}  // namespace spellbench::visual
