#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// The one of the skill's that has the longest to run, if any.
std::optional<SharedWaitView> shared_wait_of(Sim& sim, ActorSlot caster, SkillId skill);

/// Whether one of the skill's groups is still closed. If so, it leaves a note.
bool waits_for_shared_cooldown(Sim& sim, ActorSlot caster, SkillId skill);

/// Starts each of the skill's, for the cast whose scope that is.
void start_shared_cooldowns(Sim& sim, SkillId skill, const EvalScope& scope, EventId cast);

/// Closes the skill's own group for that long or, if it has none, those that the settings give it.
void lock_out(Sim& sim, ActorSlot caster, SkillId skill, Time time, EventId cause);

void end_due_shared_cooldowns(Sim& sim, ActorSlot actor);

}  // namespace spellbench::rules
