#include "runtime/sim/effects/stacking.hpp"

#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/effects/time_rates.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/objects/zones.hpp"
#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/steps/queue.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

/// 0 if it has none.
Number evaluate_shield(Sim& sim, EffectId effect, const EvalScope& scope) {
    const EffectDef& definition = sim[effect];
    if (!definition.shield) return 0;
    TracedMath work(sim);
    TracedValue amount = evaluate(sim, definition.shield->amount, scope);
    if (has_skill_modifiers(sim, scope[Role::Source]))
        amount = modified(sim, SkillField::Shield, amount,
                          SkillUse{scope[Role::Source], scope.origin, scope.action, scope[Role::Target], scope.cause});
    return work.note(work.named(work.not_negative(amount), Meaning::Shield, {.effect = effect})).value;
}

void take_on_application(Sim& sim, InstanceSlot slot, const EvalScope& scope, const InstanceTerms& terms,
                         Number shield) {
    Instance& instance = sim[slot];
    instance.level = scope.level;
    instance.stacks = scope.stacks;
    instance.period = terms.period;
    set_whole_duration(sim, instance, terms.duration);
    if (!instance.memory) return;
    InstanceMemory memory(sim, instance);
    if (const Traits traits = sim[instance.effect].traits;
        traits.has(Trait::KeepsTies) || traits.has(Trait::KeepsAim)) {
        remember_with_references(sim, instance, scope, terms.ends_with, terms.aim);
    } else {
        memory.remember(scope, TieKey::None, nullptr);
    }
    if (sim[instance.effect].traits.has(Trait::RoundedPeriod)) memory.period_correction() = terms.period_correction;
    if (InstanceMemory::needs_extras(sim[instance.effect])) {
        memory[InstanceMemory::Extra::Duration] = terms.duration;
        memory[InstanceMemory::Extra::Shield] = shield;
    }
}

Time time_left_after_join(Sim& sim, const StackingDef& stacking, Time left, Time duration, const EvalScope& scope) {
    switch (stacking.duration) {
        case StackDuration::Refresh: return std::max(left, duration);
        case StackDuration::Replace: return duration;
        case StackDuration::Keep: return left;
        case StackDuration::Extend: break;
    }
    const Time most = stacking.max_duration ? evaluate(sim, *stacking.max_duration, scope).value : Number::max();
    Arithmetic arithmetic;
    const Time extended = arithmetic.add(left, duration);
    if (arithmetic.overflowed() && !stacking.max_duration) record_overflow(sim, scope.cause, "duration");
    return std::max(left, std::min(extended, most));
}

void join_time(Sim& sim, InstanceSlot slot, const EvalScope& scope, const InstanceTerms& terms) {
    Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    if (terms.is_held || (!time_left(sim, instance) && !instance.is_only_held)) return;
    const bool had_no_time = std::exchange(instance.is_only_held, false);
    if (effect.policy != DurationPolicy::HasDuration) return;
    if (had_no_time) {
        set_time_left(sim, slot, terms.duration);
    } else {
        const Time left = *time_left(sim, instance);
        const Time joined = time_left_after_join(sim, *effect.stacking, left, terms.duration, scope);
        if (joined != left) set_time_left(sim, slot, joined);
        if (effect.stacking->duration == StackDuration::Keep || joined != terms.duration) return;
    }
    note_turn_given(sim, slot, scope[Role::Source], RareMemory::ExpirySkipsTurn);
}

/// The part of a new instance's start that few effects need.
SPELLBENCH_NOINLINE void start_rare_memory(Sim& sim, InstanceSlot slot, const EvalScope& scope) {
    const Instance& instance = sim[slot];
    if (scope.locals != LocalsId::None) {
        attach_locals(sim, slot, scope.locals);
        const bool skips_turn = skips_next_turn(sim, sim[instance.effect].clock, instance.source, instance.target);
        sim.state.locals[scope.locals].began = clock_time(sim, instance) + (skips_turn ? 1 : 0);
    }
    for (const RareMemory clock : {RareMemory::ExpirySkipsTurn, RareMemory::TickSkipsTurn})
        note_turn_given(sim, slot, instance.source, clock);
    if (sim[instance.effect].has_time_rate && sim[instance.target].traits.has(Trait::TimeRates))
        time_rates_changed(sim, instance.target);
}

void change_source(Sim& sim, InstanceSlot slot, ActorSlot source) {
    if (sim[slot].source == source) return;
    watch_live_reads(sim, slot, false);
    retain(sim, source);
    release(sim, std::exchange(sim[slot].source, source));
    watch_live_reads(sim, slot, true);
}

}  // namespace

SPELLBENCH_NOINLINE void remember_with_references(Sim& sim, const Instance& instance, const EvalScope& scope,
                                                  TieKey ends_with, const Aim* aim) {
    const Aim kept = aim != nullptr ? keepable(sim, *aim) : Aim{};
    set_uses_memories(sim, instance, false);
    InstanceMemory(sim, instance).remember(scope, ends_with, aim != nullptr ? &kept : nullptr);
    set_uses_memories(sim, instance, true);
}

InstanceSlot find_instance_to_join(Sim& sim, EffectId effect, ActorSlot source, ActorSlot target) {
    if (sim[target].instance_count >= InstanceIndex::least_indexed)
        return sim.indexes.instances.to_join(sim, effect, source, target);
    const bool from_anyone = sim[effect].stacking->by == StackBy::Target;
    for (const InstanceSlot slot : newest_first(sim, target)) {
        if (sim[slot].effect == effect && (from_anyone || sim[slot].source == source)) return slot;
    }
    return {};
}

SPELLBENCH_NOINLINE bool admits_join(Sim& sim, InstanceSlot slot, std::uint32_t limit, EventId cause) {
    const Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    if (instance.stacks < limit) return true;
    queue_hook(sim, instance, effect.on_overflow, cause == EventId::None ? instance.applied : cause);
    if (effect.stacking->overflow == StackOverflow::Refresh) return true;
    drop_notes(sim);
    blame_instance(sim, slot);
    if (effect.stacking->overflow == StackOverflow::Clear) {
        const ActorSlot target = instance.target;
        settle(sim, target, remove_instance(sim, slot, Removal::Overflow, cause));
    }
    return false;
}

InstanceSlot start_instance(Sim& sim, EffectId effect, const EvalScope& scope, const InstanceTerms& terms) {
    const EffectDef& definition = sim[effect];
    const ActorSlot target = scope[Role::Target];
    const auto held = evaluate_held(sim, definition, scope);
    const Number shield = evaluate_shield(sim, effect, scope);
    const InstanceSlot slot = add_instance(sim, InstanceId{++sim.state.instances}, effect, scope[Role::Source], target);
    take_on_application(sim, slot, scope, terms, shield);
    if (definition.rare_memory != 0) start_rare_memory(sim, slot, scope);
    sim[slot].paused = definition.traits.has(Trait::Conditions) && !holds(sim, target, definition.active_while);
    attach_held(sim, slot, held);
    sim[slot].is_only_held = terms.is_held;
    if (definition.policy == DurationPolicy::HasDuration && !terms.is_held)
        start_expiry_timer(sim, slot, terms.duration);
    if (definition.period) start_tick_timer(sim, slot, begin_first_period(sim, sim[slot]));

    const EventId applied = sim[slot].applied = record_application(sim, EventKind::Applied, slot, scope.cause);
    attach_notes(sim, applied);
    if (!sim[slot].paused) {
        commit_activity(sim, sim[slot], true, applied);
    } else {
        blame_tags(sim, target, definition.active_while);
        pause_instance(sim, slot, applied);
    }
    return slot;
}

SPELLBENCH_NOINLINE InstanceSlot join_instance(Sim& sim, InstanceSlot slot, const EvalScope& scope,
                                               const InstanceTerms& terms) {
    Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    // Magnitudes that read `time_left` see the new time.
    if (effect.reads_its_time) join_time(sim, slot, scope, terms);
    const auto held = evaluate_held(sim, effect, scope);
    const Number shield = evaluate_shield(sim, instance.effect, scope);
    const bool changes_level = instance.level != scope.level;

    if (!effect.reads_its_time) join_time(sim, slot, scope, terms);
    change_source(sim, slot, scope[Role::Source]);
    take_on_application(sim, slot, scope, terms, shield);
    if (effect.period && effect.stacking->period == StackPeriod::Restart) {
        set_time_until_tick(sim, slot, begin_first_period(sim, instance));
        note_turn_given(sim, slot, instance.source, RareMemory::TickSkipsTurn);
    }
    set_held_values(sim, slot, held);

    instance.applied = record_application(sim, EventKind::Stacked, slot, scope.cause);
    attach_notes(sim, instance.applied);
    commit_held(sim, instance.target, effect, instance.applied);
    note_new_strength(sim, instance);
    if (effect.aura && changes_level && !instance.paused) {
        break_ties(sim, tie_key(Holder::Aura, instance.id), instance.applied);
        start_aura(sim, instance);
    }
    return slot;
}

}  // namespace spellbench::rules
