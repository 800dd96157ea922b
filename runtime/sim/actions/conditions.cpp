#include "runtime/sim/actions/conditions.hpp"

#include "runtime/sim/actions/reactions.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/skills/passives.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

bool condition_holds(Sim& sim, const Instance& instance, std::uint32_t place) {
    if (instance.paused) return false;
    EvalScope scope = scope_of(sim, instance, instance.applied);
    scope[Role::Owner] = scope.dice_owner = instance.target;
    const FormulaPlace where{FormulaPlace::Kind::Condition, index_of(instance.effect), place};
    return evaluate_repeatable(sim, sim[instance.effect].reactions[place].when, scope, instance.target, where)
               .traced.value != 0;
}

struct ConditionLook {
    InstanceSlot due;  ///< The first instance with a reaction to run.
    std::uint32_t place = 0;
    Time soonest_rest = never;  ///< Among those that are true and resting, in seconds.
};

void look_at_conditions(Sim& sim, InstanceSlot slot, ConditionLook& look) {
    const Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    for (std::uint32_t place = 0; place < effect.reactions.size(); ++place) {
        if (effect.reactions[place].on != ActionPoint::Condition) continue;
        const bool is_true_now = condition_holds(sim, instance, place);
        InstanceMemory memory(sim, instance);
        Number& has_run = memory.conditions_met()[place];
        if (!is_true_now) has_run = 0;
        if (!is_true_now || has_run == 1) continue;
        const Time ready = memory.reactions_ready()[place], now = clock_time(sim, instance);
        if (now < ready) {
            if (effect.clock == Clock::Seconds) look.soonest_rest = std::min(look.soonest_rest, ready - now);
        } else if (!look.due) {
            look.due = slot;
            look.place = place;
        }
    }
}

}  // namespace

SPELLBENCH_NOINLINE void wake_conditions(Sim& sim, ActorSlot actor) {
    if (!sim[actor].alive) return;
    if (sim.db().uses.changing_ranks) passives_changed(sim, actor);
    const Slot<Timer> look = sim.extras(actor).condition_look;
    if (!look || sim[look].due != sim.now()) set_condition_timer(sim, actor, 0);
}

void set_condition_timer(Sim& sim, ActorSlot actor, Time delay) {
    sim.reset_timer(sim.extras(actor).condition_look, delay, {Work::Condition, actor.index, index_of(sim[actor].id)});
}

bool run_due_conditions(Sim& sim, ActorSlot actor) {
    sim.cancel(sim.extras(actor).condition_look);
    sim.indexes.counters_of_the_living_are_awake = false;
    ConditionLook look;
    bool any_awaits = false;
    for (const InstanceSlot slot : sim[sim[actor].responders]) {
        if (!sim[sim[slot].effect].traits.has(Trait::AwaitsCondition)) continue;
        any_awaits = true;
        look_at_conditions(sim, slot, look);
    }
    if (!any_awaits) sim[actor].traits.clear(Trait::AwaitsCondition);
    if (!look.due || sim.state.overloaded) {
        if (look.soonest_rest != never) set_condition_timer(sim, actor, look.soonest_rest);
        return false;
    }
    // The others look again after its commands have run.
    set_condition_timer(sim, actor, 0);
    InstanceMemory(sim, sim[look.due]).conditions_met()[look.place] = 1;
    Action nothing{.source = actor, .target = actor};
    try_reaction(sim, nothing, look.due, look.place, actor, sim[look.due].applied);
    return true;
}

}  // namespace spellbench::rules
