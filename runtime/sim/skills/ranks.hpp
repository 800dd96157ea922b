#pragma once

#include "runtime/sim/skills/readiness.hpp"

namespace spellbench::rules {

/// The rank of a cast: that of the skill asked for, after the skill modifiers of both skills. It leaves a note unless
/// that is simply the caster's level.
Number read_rank(Sim& sim, const CastRequest& request, const EvalScope& scope);

/// The rank outside any cast. It records nothing. A `level` that needs a cast, as one that reads the target does, is
/// the caster's.
Number rank_of(Sim& sim, ActorSlot caster, SkillId skill);

}  // namespace spellbench::rules
