#pragma once

#include "runtime/sim/state/sim.hpp"

// Reactions that wait for their `when` to become true. Like a machine, they look only when something that they can
// read has changed.
namespace spellbench::rules {

/// Has the actor's look at this instant.
void wake_conditions(Sim& sim, ActorSlot actor);
void set_condition_timer(Sim& sim, ActorSlot actor, Time delay);

/// Runs the first whose `when` has become true. Returns false if there is none.
bool run_due_conditions(Sim& sim, ActorSlot actor);

}  // namespace spellbench::rules
