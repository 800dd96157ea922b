#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// Evaluates every magnitude and amount, then changes the bases in order, deals the damage and heals.
/// `skill` is the one whose hit applied an instant effect; `scope.cause` is the cause of all that follows.
void execute(Sim& sim, EffectId effect, const EvalScope& scope, SkillId skill);

/// One tick of an active instance, which may not outlast it.
void tick(Sim& sim, InstanceSlot slot);

/// The instance's tick timer is due.
void run_due_tick(Sim& sim, InstanceSlot slot);

}  // namespace spellbench::rules
