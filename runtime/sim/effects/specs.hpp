#pragma once

#include "runtime/sim/effect_spec.hpp"
#include "runtime/sim/state/sim.hpp"

// Effects that a game makes now and applies later.
namespace spellbench::rules {

/// Fills in all but the spec's effect, level and caller values.
void capture_source(Sim& sim, ActorSlot source, EffectSpec& spec);
bool is_of_content(const Database& database, const EffectSpec& spec);
std::optional<Refusal> apply_spec(Sim& sim, const EffectSpec& spec, ActorSlot target, std::uint32_t stacks,
                                  EventId cause);

}  // namespace spellbench::rules
