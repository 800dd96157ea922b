#pragma once

#include <functional>
#include <string>

#include "runtime/sim/explainer.hpp"

namespace spellbench {

struct Definitions;

/// Writes a term's arithmetic as a formula with numbers in place of names: `40 × (1 + 25 ÷ 100)`. A branch that was
/// not evaluated is `…`. It goes down through each term below `root` for which `goes_into` is true, and writes any
/// other as its value.
std::string working_text(const Explainer& terms, TermId root, const Definitions& database,
                         const std::function<bool(TermId)>& goes_into);

/// Dice have operands too, but their values do not follow from them.
bool is_roll(const Term& term);

}  // namespace spellbench
