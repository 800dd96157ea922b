#pragma once

#include <span>
#include <string_view>

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// What each node of a formula gave, or nothing where it was not needed.
using NodeValues = std::span<const std::optional<LongNumber>>;

/// Tells the Explainer of one evaluation.
TermId add_formula_terms(Sim& sim, const Formula& formula, const EvalScope& scope, NodeValues values,
                         const Evaluation& result);

/// Completes "the formula …".
std::string_view fault_phrase(Fault fault);

}  // namespace spellbench::rules
