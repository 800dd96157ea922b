#pragma once

#include <string_view>
#include <vector>

#include "runtime/content/compiler/lookup.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {

/// Parses `text` and turns it into flat code. A plain or negated number gives a constant, and nothing else is worked
/// out in advance, so that the debugger can show the arithmetic. After a mistake the result is of no use.
Formula resolve_formula(std::string_view text, const Scope& scope, Lookup& lookup, std::vector<FormulaError>& errors);

/// A formula that gives the number for the rank.
Formula rank_list(std::span<const Number> ranks);

/// Whether the formula has such a node.
bool reads(const Formula& formula, Op op);

/// The attribute values that it reads as they are now, without repeats.
std::vector<AttributeRead> present_reads(const Formula& formula);
/// Those of them that it names within `live(…)`.
std::vector<AttributeRead> live_reads(const Formula& formula);

}  // namespace spellbench
