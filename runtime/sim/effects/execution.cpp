#include "runtime/sim/effects/execution.hpp"

#include "runtime/sim/actions/damage.hpp"
#include "runtime/sim/actions/death.hpp"
#include "runtime/sim/actions/healing.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/attributes/modifier_math.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/state/prefetch.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

TracedValue amount_of(Sim& sim, auto& work, const AmountDef& amount, const EvalScope& scope) {
    return work.stacked(evaluate(sim, amount.amount, scope), amount.per_stack ? scope.stacks : 1);
}

/// All that an executed modifier needs besides its magnitude.
struct Execution {
    EffectId effect = EffectId::None;
    ActorSlot source, target;
    std::uint32_t stacks = 1;
    EventId cause = EventId::None;
};

void execute_modifier(Sim& sim, auto& work, const Execution& execution, const ModifierDef& modifier,
                      TracedValue magnitude) {
    const auto [effect, source, target, stacks, cause] = execution;
    TracedValue value = work.times(magnitude, modifier.multiplier, Meaning::Multiplier);
    if (work.explaining()) [[unlikely]] {
        value =
            work.named(value, Meaning::Executed, {.actor = sim[source].id, .effect = effect, .index = modifier.place});
    }
    const TracedValue base = traced_base(sim, work, target, modifier.attribute);
    const TracedValue changed = executed_on(work, base, modifier.op, value, modifier.per_stack ? stacks : 1);
    const Number life_before = life_of(sim, target);
    set_base(sim, work, target, modifier.attribute, changed, cause);
    if (life_of(sim, target) < life_before) note_wound(sim, target, source, cause);
}

SPELLBENCH_NOINLINE void damage_and_heal(Sim& sim, EffectId effect, const EvalScope& scope, SkillId skill,
                                         const TracedValue* amounts) {
    const EffectDef& definition = sim[effect];
    const Action action{.source = scope[Role::Source],
                        .target = scope[Role::Target],
                        .effect = effect,
                        .skill = skill,
                        .origin = scope.origin,
                        .cause = scope.cause};
    if (definition.damage) deal_damage(sim, action, *amounts++, definition.damage->type);
    if (definition.heal) heal(sim, action, *amounts);
}

template <class Work>
SPELLBENCH_FLATTEN void execute_with(Sim& sim, EffectId effect, const EvalScope& scope, SkillId skill) {
    const EffectDef& definition = sim[effect];
    Work work(sim);
    const TracedValue* traced = room_for(sim.scratch.magnitudes, definition.executed.size() + 2);
    TracedValue* evaluated = sim.scratch.magnitudes.data();
    for (const ModifierDef& modifier : definition.executed) *evaluated++ = evaluate(sim, modifier.magnitude, scope);
    if (definition.damage) *evaluated++ = amount_of(sim, work, *definition.damage, scope);
    if (definition.heal) *evaluated++ = amount_of(sim, work, *definition.heal, scope);
    work.report_overflow(scope.cause, definition.id);

    const Execution execution{effect, scope[Role::Source], scope[Role::Target], scope.stacks, scope.cause};
    for (const ModifierDef& modifier : definition.executed) execute_modifier(sim, work, execution, modifier, *traced++);
    if (traced != evaluated) damage_and_heal(sim, effect, scope, skill, traced);
}

SPELLBENCH_FLATTEN void tick_in_scope(Sim& sim, const Instance& instance, EventId cause) {
    const EffectId effect = instance.effect;
    const Commands& on_tick = sim[effect].on_tick;
    const EvalScope scope = scope_of(sim, instance, cause);
    if (on_tick.empty()) return execute(sim, effect, scope, SkillId::None);
    // The tick's own damage may end the instance.
    const CommandContext origin = hook_origin(sim, instance, cause);
    execute(sim, effect, scope, SkillId::None);
    queue_commands(sim, on_tick, origin);
}

}  // namespace

void execute(Sim& sim, EffectId effect, const EvalScope& scope, SkillId skill) {
    sim.host.explainer == nullptr ? execute_with<UntracedMath>(sim, effect, scope, skill)
                                  : execute_with<TracedMath>(sim, effect, scope, skill);
}

void tick(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const EffectDef& definition = sim[instance.effect];
    const EventId cause = record_instance(sim, EventKind::Tick, instance, instance.applied);
    if (definition.resume == Resume::Tick) InstanceMemory(sim, instance)[InstanceMemory::Extra::LastTick] = sim.now();
    if (!definition.traits.has(Trait::FixedTicks) || sim.host.explainer != nullptr)
        return tick_in_scope(sim, instance, cause);
    // No formula is read, so the tick is spared making a scope.
    UntracedMath work(sim);
    const Execution execution{instance.effect, instance.source, instance.target, instance.stacks, cause};
    for (const ModifierDef& modifier : definition.executed)
        execute_modifier(sim, work, execution, modifier, {modifier.magnitude.constant});
}

void run_due_tick(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    prefetch_coming_ticks(sim, instance.tick);
    sim.state.schedule.move(instance.tick, sim.now(), begin_period(sim, instance));
    if (sim.state.overloaded) [[unlikely]]
        return;
    if (instance.paused) {
        record_instance(sim, EventKind::TickSkipped, instance, instance.applied);
    } else {
        tick(sim, slot);
    }
}

}  // namespace spellbench::rules
