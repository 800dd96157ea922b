#pragma once

#include <string>

#include "runtime/assets/cursor.hpp"

// A rank list stands in place of a formula, with a number for each rank.
namespace spellbench {

/// Whether `value` is a list of numbers, and not empty.
bool is_number_list(const Json& value);
/// Whether one may stand in that field there.
bool takes_ranks(const Field& field, FormulaScope scope);
bool is_rank_list(const Cursor& place);

/// `40/65/95`
std::string ranks_text(const Json& ranks);

/// The place in `ranks` that `level` reads.
std::size_t rank_index(const Json& ranks, Number level);

}  // namespace spellbench
