#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

enum class DamageShare : std::uint8_t { OnLanding, OverTime };

/// That share of what the hits of a cast would deal to its target, if each of them reached it. Call it within a
/// `DiceTree`. Sets `may_deal_more` if the skill has ways to deal damage that this does not follow.
Spread imagined_damage(Sim& sim, const EvalScope& cast, DamageShare share, bool& may_deal_more);

}  // namespace spellbench::rules
