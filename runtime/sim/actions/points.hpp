#pragma once

#include "runtime/sim/actions/action.hpp"
#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {

/// Runs the host's listeners, then the actor's reactions, then those of others who watch it. `firing` is the `point`
/// event.
void answer_point(Sim& sim, Action& action, ActionPoint point, ActorSlot actor, EventId firing);

inline void fire(Sim& sim, Action& action, ActionPoint point, ActorSlot actor) {
    const EventId firing = record(sim, EventKind::Point, action.cause, [&](Event& event) {
        event.detail = static_cast<std::uint8_t>(point);
        event.item = static_cast<std::uint32_t>(sim[actor].id);
        event.source = sim.id_of(action.source);
        event.target = sim.id_of(action.target);
        event.effect = action.effect;
        event.skill = action.skill;
        event.values[0] = action.amount.value;
    });
    if (sim[actor].reacts_to.has(point) || sim.host.listens_to.has(point) || sim.state.watched_points.has(point))
        answer_point(sim, action, point, actor, firing);
}

/// Fires one point on the source and then, unless that blocks the action, the other on the target if there is one.
inline void fire_on_both(Sim& sim, Action& action, ActionPoint on_source, ActionPoint on_target) {
    fire(sim, action, on_source, action.source);
    if (!action.blocked && sim.is_there(action.target)) fire(sim, action, on_target, action.target);
}

/// If no log, listener or reaction would see these points, only counts their events and returns true.
inline bool pass_unheard(Sim& sim, ActorSlot source, ActorSlot target, std::uint64_t points) {
    const bool unheard = sim.host.log == nullptr && sim.host.listens_to.empty() && sim[source].reacts_to.empty() &&
                         sim[target].reacts_to.empty() && sim.state.watched_points.empty();
    if (unheard) sim.state.events += points;
    return unheard;
}

/// Records `blocked` for an action that a reaction or a listener has blocked.
void record_block(Sim& sim, const Action& action);

}  // namespace spellbench::rules
