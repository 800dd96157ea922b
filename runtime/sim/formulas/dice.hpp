#pragma once

#include "runtime/sim/state/sim.hpp"

// Each actor has a stream of its own for each asset, so that an edit to one asset, or an added bystander, reshuffles
// no other draw.
namespace spellbench::rules {

/// The `dice_seed` of a new actor: its name, and how many had that name before it.
Symbol next_dice_seed(Sim& sim, Symbol name);

/// From 0 to `greatest`, both included.
std::uint64_t draw(Sim& sim, const EvalContext& context, std::uint64_t greatest);

/// Draws even when the answer is certain, so that changing a formula's probability leaves its later draws as they were.
bool draw_chance(Sim& sim, const EvalContext& context, Number probability);

}  // namespace spellbench::rules
