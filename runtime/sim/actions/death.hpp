#pragma once

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// 0 where there is no life attribute.
inline Number life_of(Sim& sim, ActorSlot actor) {
    return sim.db().life == AttributeId::None ? Number{} : sim.attribute(actor, sim.db().life).current;
}

/// Puts the actor on the list of those who may die after this step.
void note_dying(Sim& sim, ActorSlot actor, EventId cause);

inline void life_changed(Sim& sim, ActorSlot actor, Number life, EventId cause) {
    if (life <= 0) note_dying(sim, actor, cause);
    if (sim.indexes.weakest.is_built()) sim.indexes.weakest.life_changed(sim, actor);
}

/// Damage or an executed modifier from `source` has lowered the actor's life.
inline void note_wound(Sim& sim, ActorSlot actor, ActorSlot source, EventId wound) {
    sim[actor].killer = source;
    sim[actor].wound = wound;
}

/// Every living actor whose life is not above 0 dies, in spawn order.
void resolve_deaths(Sim& sim);

}  // namespace spellbench::rules
