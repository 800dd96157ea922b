#pragma once

#include "runtime/sim/skills/readiness.hpp"

// How a cast begins, is paid for, and has its hits and dashes timed.
namespace spellbench::rules {

/// Follows the skill's replacements and judges the cast. Then it records a refusal, or begins it.
std::optional<Refusal> cast_skill(Sim& sim, const CastRequest& asked);

/// Begins a cast that `judge_cast` has just passed, unless it is blocked. `is_root` cuts the chain of causes there.
std::optional<Refusal> begin_cast(Sim& sim, CastRequest request, CastTerms& terms, bool is_root);

/// Lets a held cast go: reads and times all that waited for that.
void release_cast(Sim& sim, Slot<Cast> slot, EventId cause);

/// For a cast that pays at its end. If it cannot, it is interrupted.
void pay_at_end(Sim& sim, Slot<Cast> slot);

}  // namespace spellbench::rules
