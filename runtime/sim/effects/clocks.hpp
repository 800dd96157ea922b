#pragma once

#include <optional>

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/state/sim.hpp"

// An instance's two clocks: the time that it has left, and the time until its next tick. Each is a timer or, while
// the instance is frozen, held or counts turns, a number in its memory. In turns it has a timer once it is due.
namespace spellbench::rules {

/// Nothing if it is infinite.
std::optional<Time> time_left(Sim& sim, const Instance& instance);
/// Nothing if it does not tick.
std::optional<Time> time_until_tick(Sim& sim, const Instance& instance);

// A period such as 2/3 is rounded to the microsecond, so its ticks drift from where they should be. Each thousandth
// period makes up for the rounding of that thousand, and a tick that only the rest has put after the expiry happens at
// the expiry.

/// Sets `correction` to what each thousandth period adds, or to `unset` if the period is exact.
TracedValue evaluate_period(Sim& sim, const EffectDef& effect, const EvalScope& scope, Time& correction);
Time begin_rounded_period(Sim& sim, const Instance& instance);
/// Returns the time until the next tick.
inline Time begin_period(Sim& sim, const Instance& instance) {
    return sim[instance.effect].traits.has(Trait::RoundedPeriod) ? begin_rounded_period(sim, instance)
                                                                 : instance.period;
}
/// The same for a beat that starts now.
Time begin_first_period(Sim& sim, const Instance& instance);

/// What its latest application gave it. A crowd's are mostly their effects' own, and so take no memory.
Time whole_duration(Sim& sim, const Instance& instance);
void keep_own_duration(Sim& sim, Instance& instance, Time duration);
inline void set_whole_duration(Sim& sim, Instance& instance, Time duration) {
    if (instance.has_own_duration || duration != sim[instance.effect].duration.constant)
        keep_own_duration(sim, instance, duration);
}

void start_expiry_timer(Sim& sim, InstanceSlot slot, Time time);
void start_tick_timer(Sim& sim, InstanceSlot slot, Time time);

// These set a clock that exists already, frozen or not.
void set_time_left(Sim& sim, InstanceSlot slot, Time time);
void set_time_until_tick(Sim& sim, InstanceSlot slot, Time time);

/// For an instance that counts turns: its tick is due, and the next period begins.
void begin_next_turn_period(Sim& sim, InstanceSlot slot);
/// One of its target's turns has ended.
void pass_turn(Sim& sim, InstanceSlot slot);
/// Has that clock, which an application has just set, pass over the next end of a turn if the rules say so.
void note_turn_given(Sim& sim, InstanceSlot slot, ActorSlot giver, RareMemory clock);

/// Reads a period that follows an attribute again. The share of the wait that is left stays the same.
void follow_period(Sim& sim, InstanceSlot slot);

void pause_clocks(Sim& sim, InstanceSlot slot);
void resume_clocks(Sim& sim, InstanceSlot slot);

}  // namespace spellbench::rules
