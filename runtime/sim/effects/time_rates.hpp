#pragma once

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Has `update_time_rates` run when the current step or command is over.
inline void time_rates_changed(Sim& sim, ActorSlot actor) {
    sim.scratch.mark_stale({Stale::Kind::TimeRates, index_of(sim[actor].id), actor.index, sim.last_event_of_step()});
}

/// Gives each of the actor's instances the product of the other instances' `time_rates` that cover it.
void update_time_rates(Sim& sim, ActorSlot actor, EventId cause);

}  // namespace spellbench::rules
