#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// The part of a period that a partial tick stands for.
struct TickShare {
    Time passed, period;
};

/// Evaluates every magnitude and amount, then changes the bases in order, deals the damage and heals.
/// `scope` has an action, and `scope.cause` is the cause of all that follows. With a `share`, it is a partial tick.
void execute(Sim& sim, EffectId effect, const EvalScope& scope, const TickShare* share = nullptr);

/// One tick of an active instance, which may not outlast it.
void tick(Sim& sim, InstanceSlot slot);

/// The last tick of an instance with `partial_tick` that is about to expire, if part of a period has passed.
void tick_for_the_rest(Sim& sim, InstanceSlot slot);

/// The instance's tick timer is due.
void run_due_tick(Sim& sim, InstanceSlot slot);

}  // namespace spellbench::rules
