#pragma once

#include "runtime/sim/skills/readiness.hpp"

// What can be done to a cast while it runs. Each does nothing to an actor who runs none.
namespace spellbench::rules {

/// Gives it a new target, a new point or both. A point beyond its range is brought in to that.
std::optional<Refusal> aim_cast(Sim& sim, ActorSlot caster, ActorSlot target, std::optional<Vector> point,
                                EventId cause);

/// Lets it go, if it is held.
void release_held_cast(Sim& sim, ActorSlot caster, EventId cause);

/// Moves all that it has pending, but nothing into the past.
void delay_cast(Sim& sim, ActorSlot caster, ActorSlot source, TracedValue delay, EventId cause);

/// Reads a `time_scale` that follows an attribute again. The share of each wait that is left stays the same.
void follow_time_scale(Sim& sim, Slot<Cast> slot);

}  // namespace spellbench::rules
