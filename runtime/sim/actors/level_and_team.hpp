#pragma once

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Bases that started from the level move by the difference, and `derived`, `min` and `max` are read again.
void set_level(Sim& sim, ActorSlot actor, Number level, EventId cause);
void set_team(Sim& sim, ActorSlot actor, const Name& team);

}  // namespace spellbench::rules
