#include "runtime/sim/effects/clocks.hpp"

#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/state/locals.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {

using Extra = InstanceMemory::Extra;

namespace {

Task expiry_task(Sim& sim, InstanceSlot slot) { return {Work::Expiry, slot.index, index_of(sim[slot].id)}; }
Task tick_task(Sim& sim, InstanceSlot slot) { return {Work::Tick, slot.index, index_of(sim[slot].id)}; }

bool is_frozen(Sim& sim, const Instance& instance) {
    return instance.paused && sim[instance.effect].resume == Resume::Freeze;
}

void set_turn_clock(Sim& sim, InstanceSlot slot, Extra clock, Time turns) {
    InstanceMemory(sim, sim[slot])[clock] = turns;
    const bool is_expiry = clock == Extra::FrozenTimeLeft;
    Slot<Timer>& timer = is_expiry ? sim[slot].expiry : sim[slot].tick;
    turns > 0 ? sim.cancel(timer)
              : sim.reset_timer(timer, 0, is_expiry ? expiry_task(sim, slot) : tick_task(sim, slot));
}

SPELLBENCH_NOINLINE void start_own_expiry(Sim& sim, InstanceSlot slot, Time time) {
    time = std::max(Time{}, time);
    if (sim[sim[slot].effect].clock == Clock::Turns) return set_turn_clock(sim, slot, Extra::FrozenTimeLeft, time);
    InstanceMemory memory(sim, sim[slot]);
    const bool stands_still = memory.time_rate() == 0 && time > 0;
    memory[Extra::FrozenTimeLeft] = stands_still ? time : unset;
    if (stands_still) return sim.cancel(sim[slot].expiry);
    sim.reset_timer(sim[slot].expiry, time == 0 ? time : time / memory.time_rate(), expiry_task(sim, slot));
}

}  // namespace

std::optional<Time> time_left(Sim& sim, const Instance& instance) {
    if (instance.expiry) {
        const Time wait = sim.time_until(instance.expiry);
        return sim[instance.effect].has_time_rate ? wait * InstanceMemory(sim, instance).time_rate() : wait;
    }
    if (sim[instance.effect].policy != DurationPolicy::HasDuration || instance.is_only_held) return std::nullopt;
    return InstanceMemory(sim, instance)[Extra::FrozenTimeLeft];
}

Time whole_duration(Sim& sim, const Instance& instance) {
    return instance.has_own_duration ? sim.state.own_durations[instance.id] : sim[instance.effect].duration.constant;
}

SPELLBENCH_NOINLINE void keep_own_duration(Sim& sim, Instance& instance, Time duration) {
    instance.has_own_duration = true;
    sim.state.own_durations[instance.id] = duration;
}

std::optional<Time> time_until_tick(Sim& sim, const Instance& instance) {
    if (instance.tick) return sim.time_until(instance.tick);
    if (!sim[instance.effect].period) return std::nullopt;
    return InstanceMemory(sim, instance)[Extra::FrozenUntilTick];
}

constexpr std::int64_t periods_a_correction = 1000;

TracedValue evaluate_period(Sim& sim, const EffectDef& effect, const EvalScope& scope, Time& correction) {
    if (!effect.traits.has(Trait::RoundedPeriod)) return evaluate(sim, *effect.period, scope);
    const Evaluation period = evaluate_and_record(sim, *effect.period, scope);
    const bool is_exact = period.rounding_loss == 0 && !looks_rounded(period.traced.value);
    const std::int64_t lost = divide_rounded(period.rounding_loss * periods_a_correction, LongNumber::rest_scale);
    correction = is_exact ? unset : Time::from_millionths(lost);
    return period.traced;
}

SPELLBENCH_NOINLINE Time begin_rounded_period(Sim& sim, const Instance& instance) {
    InstanceMemory memory(sim, instance);
    if (memory.period_correction() == unset) return instance.period;
    const std::int64_t periods = (memory.rounded_periods() += 1).whole();
    const Time wait = instance.period + (periods % periods_a_correction == 0 ? memory.period_correction() : Time{});
    // Each period was rounded by half a microsecond at most.
    const Time most_drift = Time::from_millionths(std::min(periods, periods_a_correction) / 2);
    const Time left = time_left(sim, instance).value_or(Number::max());
    return left > 0 && wait > left && wait - left <= most_drift ? left : wait;
}

Time begin_first_period(Sim& sim, const Instance& instance) {
    if (sim[instance.effect].traits.has(Trait::RoundedPeriod)) InstanceMemory(sim, instance).rounded_periods() = 0;
    return begin_period(sim, instance);
}

void start_expiry_timer(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[sim[slot].effect].traits.has(Trait::OwnClocks)) return start_own_expiry(sim, slot, time);
    sim.reset_timer(sim[slot].expiry, time, expiry_task(sim, slot));
}

void start_tick_timer(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[sim[slot].effect].clock == Clock::Turns) return set_turn_clock(sim, slot, Extra::FrozenUntilTick, time);
    sim.reset_timer(sim[slot].tick, time, tick_task(sim, slot));
}

void set_time_left(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[slot].expiry || !is_frozen(sim, sim[slot])) {
        start_expiry_timer(sim, slot, time);
    } else {
        InstanceMemory(sim, sim[slot])[Extra::FrozenTimeLeft] = time;
    }
}

void set_time_until_tick(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[slot].tick || !is_frozen(sim, sim[slot])) {
        start_tick_timer(sim, slot, time);
    } else {
        InstanceMemory(sim, sim[slot])[Extra::FrozenUntilTick] = time;
    }
}

SPELLBENCH_NOINLINE void begin_next_turn_period(Sim& sim, InstanceSlot slot) {
    // What a period shorter than a turn is behind by carries over.
    start_tick_timer(sim, slot, InstanceMemory(sim, sim[slot])[Extra::FrozenUntilTick] + sim[slot].period);
}

void pass_turn(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    // With a timer for its expiry, its last turn has passed within this step.
    if (effect.clock != Clock::Turns || instance.expiry) return;
    InstanceMemory memory(sim, instance);
    const auto counts = [&](RareMemory skips) {
        return std::exchange(memory[skips], unset) == unset && !is_frozen(sim, instance);
    };
    if (counts(RareMemory::TickSkipsTurn) && effect.period)
        start_tick_timer(sim, slot, memory[Extra::FrozenUntilTick] - 1);
    if (const auto left = time_left(sim, instance); counts(RareMemory::ExpirySkipsTurn) && left)
        start_expiry_timer(sim, slot, *left - memory.time_rate());
}

SPELLBENCH_NOINLINE void note_turn_given(Sim& sim, InstanceSlot slot, ActorSlot giver, RareMemory clock) {
    if (sim[sim[slot].effect].clock != Clock::Turns) return;
    InstanceMemory(sim, sim[slot])[clock] = skips_next_turn(sim, Clock::Turns, giver, sim[slot].target) ? 1 : unset;
}

void follow_period(Sim& sim, InstanceSlot slot) {
    Instance& instance = sim[slot];
    const EffectDef& effect = sim[instance.effect];
    Time correction = unset;
    const Time period =
        std::max(limits::least_period,
                 evaluate_period(sim, effect, scope_of(sim, instance, instance.applied), correction).value);
    const Time old_period = std::exchange(instance.period, period);
    if (period == old_period) return;
    if (effect.traits.has(Trait::RoundedPeriod)) InstanceMemory(sim, instance).period_correction() = correction;
    set_time_until_tick(sim, slot, Arithmetic{}.scale(*time_until_tick(sim, instance), period, old_period));
}

void pause_clocks(Sim& sim, InstanceSlot slot) {
    Instance& instance = sim[slot];
    if (sim[instance.effect].resume != Resume::Freeze) return;
    InstanceMemory memory(sim, instance);
    if (instance.expiry) memory[Extra::FrozenTimeLeft] = *time_left(sim, instance);
    if (instance.tick) memory[Extra::FrozenUntilTick] = sim.time_until(instance.tick);
    sim.cancel(instance.expiry);
    sim.cancel(instance.tick);
    if (Locals* locals = sim.state.locals.find(memory.locals())) {
        locals->elapsed = elapsed_of(sim, memory.locals());
        locals->began = unset;
    }
}

void resume_clocks(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const Resume resume = sim[instance.effect].resume;
    Locals* locals = sim[instance.effect].traits.has(Trait::Locals)
                         ? sim.state.locals.find(InstanceMemory(sim, instance).locals())
                         : nullptr;
    if (locals != nullptr && locals->began == unset) locals->began = clock_time(sim, instance) - locals->elapsed;
    if (resume == Resume::Freeze) {
        const auto left = time_left(sim, instance), until_tick = time_until_tick(sim, instance);
        InstanceMemory memory(sim, instance);
        memory[Extra::FrozenTimeLeft] = memory[Extra::FrozenUntilTick] = unset;
        if (left) start_expiry_timer(sim, slot, *left);
        if (until_tick) start_tick_timer(sim, slot, *until_tick);
    } else if (sim[instance.effect].period && resume != Resume::Keep) {
        const bool ticks_now = resume == Resume::Tick && InstanceMemory(sim, instance)[Extra::LastTick] != sim.now();
        const Time first_period = begin_first_period(sim, instance);
        start_tick_timer(sim, slot, ticks_now ? Time{} : first_period);
    }
}

}  // namespace spellbench::rules
