#pragma once

#include <vector>

#include "runtime/sim/actions/action.hpp"

namespace spellbench::rules {

/// Applies the source's skill modifiers and then its conversions to the parts of one blow. At least one part is left.
void modify_damage(Sim& sim, const Action& action, std::vector<DamagePart>& parts);

}  // namespace spellbench::rules
