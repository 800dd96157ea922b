#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/tables/sheets/typed_numbers.hpp"

// Text that is a valid formula, but that a designer means otherwise.
namespace spellbench::tables {

/// The dice for a range such as `10-20`, which would be -10 as a formula. Nothing if `text` is no range.
std::optional<std::string> dice_for_range(std::string_view text, DecimalMark mark);

/// Whether it has a list such as `40/65/95`, which nobody means as two divisions.
bool holds_slashed_list(std::string_view text);

}  // namespace spellbench::tables
