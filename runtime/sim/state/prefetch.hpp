#pragma once

#include "runtime/sim/state/sim.hpp"

// A crowd's steps touch memory all over, and would wait for each piece in turn. These ask early for what is known to
// be needed soon. They change nothing, so no rule depends on them.
namespace spellbench::rules {

/// Moves `timer` along its chain. False at the end, or at a timer that does other work.
inline bool follow_chain(Sim& sim, Slot<Timer>& timer, Work work) {
    timer = sim[timer].next;
    return timer && sim[timer].work == work;
}

/// Asks for the attribute of one coming tick, the instance of a later one, and the timer after that.
inline void prefetch_coming_ticks(Sim& sim, Slot<Timer> timer) {
    const auto next_tick = [&] { return follow_chain(sim, timer, Work::Tick); };
    if (!next_tick()) return;  // It is too late to ask for the very next one.
    if (!next_tick()) return;
    const Instance& soon = sim[InstanceSlot{sim[timer].owner}];
    const auto& executed = sim[soon.effect].executed;
    const AttributeId attribute = executed.empty() ? sim.db().life : executed.front().attribute;
    SPELLBENCH_PREFETCH(&sim[soon.target].machine);
    if (attribute != AttributeId::None) SPELLBENCH_PREFETCH(&sim.attribute(soon.target, attribute).current);
    if (!next_tick()) return;
    if (!next_tick()) return;
    const Instance& later = sim[InstanceSlot{sim[timer].owner}];
    SPELLBENCH_PREFETCH(&later.applied);
    SPELLBENCH_PREFETCH(&later.paused);
    if (sim[timer].next) SPELLBENCH_PREFETCH(&sim[sim[timer].next].next);
}

inline void prefetch_actor(Sim& sim, ActorSlot slot) {
    const Actor& actor = sim[slot];
    SPELLBENCH_PREFETCH(&actor.alive);
    SPELLBENCH_PREFETCH(&actor.tags);
    SPELLBENCH_PREFETCH(&actor.position);
    SPELLBENCH_PREFETCH(&actor.definition);
}

/// Asks for the skills and cast of the next actor to think, and for the actor after that.
inline void prefetch_coming_thinkers(Sim& sim, Slot<Timer> timer) {
    if (!follow_chain(sim, timer, Work::Think)) return;
    const Actor& next = sim[ActorSlot{sim[timer].owner}];
    for (const SkillState& skill : sim[next.skills]) SPELLBENCH_PREFETCH(&skill);
    if (next.running_cast) SPELLBENCH_PREFETCH(&sim[next.running_cast]);
    if (next.machine) SPELLBENCH_PREFETCH(&sim[next.machine].core);
    if (follow_chain(sim, timer, Work::Think)) prefetch_actor(sim, {sim[timer].owner});
}

/// Asks for what a hit on the actor goes through.
inline void prefetch_target(Sim& sim, ActorSlot slot) {
    const Actor& actor = sim[slot];
    if (sim.db().life != AttributeId::None) SPELLBENCH_PREFETCH(&sim.attribute(slot, sim.db().life));
    if (actor.machine) SPELLBENCH_PREFETCH(&sim[actor.machine].running);
    if (actor.oldest) SPELLBENCH_PREFETCH(&sim[actor.oldest].effect);
    SPELLBENCH_PREFETCH(sim[actor.responders].data());
    SPELLBENCH_PREFETCH(sim[actor.dice].data());
}

}  // namespace spellbench::rules
