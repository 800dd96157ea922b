#include "runtime/sim/effects/clocks.hpp"

#include "runtime/sim/effects/instance_memory.hpp"

namespace spellbench::rules {

using Extra = InstanceMemory::Extra;

std::optional<Time> time_left(Sim& sim, const Instance& instance) {
    if (instance.expiry) return sim.time_until(instance.expiry);
    if (sim[instance.effect].policy != DurationPolicy::HasDuration || instance.is_only_held) return std::nullopt;
    return InstanceMemory(sim, instance)[Extra::FrozenTimeLeft];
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
    sim.reset_timer(sim[slot].expiry, time, {Work::Expiry, slot.index, index_of(sim[slot].id)});
}

void start_tick_timer(Sim& sim, InstanceSlot slot, Time time) {
    sim.reset_timer(sim[slot].tick, time, {Work::Tick, slot.index, index_of(sim[slot].id)});
}

void set_time_left(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[slot].expiry) {
        start_expiry_timer(sim, slot, time);
    } else {
        InstanceMemory(sim, sim[slot])[Extra::FrozenTimeLeft] = time;
    }
}

void set_time_until_tick(Sim& sim, InstanceSlot slot, Time time) {
    if (sim[slot].tick) {
        start_tick_timer(sim, slot, time);
    } else {
        InstanceMemory(sim, sim[slot])[Extra::FrozenUntilTick] = time;
    }
}

void pause_clocks(Sim& sim, InstanceSlot slot) {
    Instance& instance = sim[slot];
    if (sim[instance.effect].resume != Resume::Freeze) return;
    InstanceMemory memory(sim, instance);
    if (instance.expiry) memory[Extra::FrozenTimeLeft] = sim.time_until(instance.expiry);
    if (instance.tick) memory[Extra::FrozenUntilTick] = sim.time_until(instance.tick);
    sim.cancel(instance.expiry);
    sim.cancel(instance.tick);
}

void resume_clocks(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const Resume resume = sim[instance.effect].resume;
    if (resume == Resume::Freeze) {
        if (const auto left = time_left(sim, instance)) start_expiry_timer(sim, slot, *left);
        if (const auto until = time_until_tick(sim, instance)) start_tick_timer(sim, slot, *until);
        InstanceMemory memory(sim, instance);
        memory[Extra::FrozenTimeLeft] = memory[Extra::FrozenUntilTick] = unset;
    } else if (instance.tick && resume != Resume::Keep) {
        const bool ticks_now = resume == Resume::Tick && InstanceMemory(sim, instance)[Extra::LastTick] != sim.now();
        const Time first_period = begin_first_period(sim, instance);
        start_tick_timer(sim, slot, ticks_now ? Time{} : first_period);
    }
}

}  // namespace spellbench::rules
