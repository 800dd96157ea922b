#pragma once

#include <optional>

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/state/sim.hpp"

// An instance's two clocks: the time that it has left, and the time until its next tick. Each is a timer or, while
// the instance is frozen, a number in its memory.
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

void start_expiry_timer(Sim& sim, InstanceSlot slot, Time time);
void start_tick_timer(Sim& sim, InstanceSlot slot, Time time);

// These set a clock that exists already, frozen or not.
void set_time_left(Sim& sim, InstanceSlot slot, Time time);
void set_time_until_tick(Sim& sim, InstanceSlot slot, Time time);

void pause_clocks(Sim& sim, InstanceSlot slot);
void resume_clocks(Sim& sim, InstanceSlot slot);

}  // namespace spellbench::rules
