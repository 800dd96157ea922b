#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/tables/sheets/typed_numbers.hpp"
#include "runtime/core/json.hpp"

// Rank lists as people type them. Where one may stand, nothing but numbers with slashes between them is a rank list,
// and a division of plain numbers goes in brackets.
namespace spellbench::tables {

/// Reads `40/65/95`, `[40/65/95]` or `[40, 65, 95]`. In `40/50/60%` each is a percentage. Nothing for any other text.
std::optional<Json> read_typed_ranks(std::string_view text, DecimalMark mark);

/// A formula with a further pair of brackets if, inside all that it has, it looks like a rank list: `(1/3)`.
std::string guard_division(std::string_view formula);
/// Takes that pair off again.
std::string_view unguard_division(std::string_view text);

/// Whether a spreadsheet may have made this of a rank list such as `1/2/3`: `1/2/2003`, `01/02/03`, `2-Jan`.
bool looks_like_a_date(std::string_view text);

}  // namespace spellbench::tables
