#include "runtime/sim/actions/death.hpp"

#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/actors/revival.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/skills/casts.hpp"

namespace spellbench::rules {
namespace {

constexpr auto spawned_later = [](const PendingDeath& a, const PendingDeath& b) { return a.id > b.id; };

void die(Sim& sim, const PendingDeath& victim) {
    const ActorSlot slot = victim.actor;
    const bool was_killed = static_cast<std::uint64_t>(sim[slot].wound) > sim.scratch.events_before_step;
    const ActorSlot killer = was_killed ? sim[slot].killer : slot;
    const EventId death = record(sim, EventKind::Death, was_killed ? sim[slot].wound : victim.cause, killer, slot);
    leave_the_living(sim, slot, death);

    Action action{.source = killer, .target = slot, .cause = death};
    fire_on_both(sim, action, ActionPoint::AfterKill, ActionPoint::AfterDeath);
    interrupt_cast(sim, slot, death);
    stop_acting(sim, slot, death);
    remember_rests(sim, slot);
    for (const InstanceSlot instance : oldest_first(sim, slot)) remove_instance(sim, instance, Removal::Death, death);
    sim[slot].unsettled = false;
}

}  // namespace

SPELLBENCH_NOINLINE void note_dying(Sim& sim, ActorSlot actor, EventId cause) {
    sim.scratch.dying.push_back({sim[actor].id, actor, cause});
    std::ranges::push_heap(sim.scratch.dying, spawned_later);
    sim.scratch.has_aftermath = true;
}

void resolve_deaths(Sim& sim) {
    auto& dying = sim.scratch.dying;
    while (!dying.empty()) {
        std::ranges::pop_heap(dying, spawned_later);
        const PendingDeath victim = dying.back();
        dying.pop_back();
        if (sim[victim.actor].alive && life_of(sim, victim.actor) <= 0) die(sim, victim);
    }
}

}  // namespace spellbench::rules
