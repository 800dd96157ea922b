#pragma once

#include "runtime/sim/game_calls.hpp"
#include "runtime/sim/state/sim.hpp"

// Effects that a game makes now and applies later.
namespace spellbench::rules {

/// Fills in all but the spec's effect, level and caller values.
void capture_source(Sim& sim, ActorSlot source, EffectSpec& spec);
/// `stood` has an empty name if nothing is known of it.
std::optional<Refusal> apply_spec(Sim& sim, const calls::ApplyCaptured& spec, const SpecSource& stood, EventId cause);

}  // namespace spellbench::rules
