#pragma once

#include "runtime/sim/state/sim.hpp"

// The effects that an actor has for knowing a skill.
namespace spellbench::rules {

/// What the actor knows, or a rank, may have changed. `update_passives` runs when the current step or command is over.
inline void passives_changed(Sim& sim, ActorSlot actor) {
    if (!sim.db().uses.passives) return;
    sim.scratch.mark_stale({Stale::Kind::Passives, index_of(sim[actor].id), actor.index, sim.last_event_of_step()});
}

/// Applies those of the skills that it has come to know, removes those of the skills that it no longer knows, and gives
/// the others their skill's rank. One that has ended some other way does not come back until then.
void update_passives(Sim& sim, ActorSlot actor, EventId cause);

}  // namespace spellbench::rules
