#pragma once

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

// The numbers that an item or talent could change are read through `skill_number`, so that it has one place to do so.
// `most_charges` is the other, as it must record nothing.
namespace spellbench::rules {

enum class SkillNumber : std::uint8_t {
    Level,
    Damage,
    Heal,
    Repeat,
    Pierce,
    // The rest are never negative.
    Cost,
    Cooldown,
    Range,
    Duration,
    TimeScale,
    Travel,
    Radius,
    MaxTargets,
    Projectiles,
    Jumps,
    Summons,
    Lifetime,
};

/// `scope` names the skill and its caster.
inline TracedValue skill_number(Sim& sim, SkillNumber which, const Formula& written, const EvalScope& scope) {
    const TracedValue value = evaluate(sim, written, scope);
    return which >= SkillNumber::Cost ? TracedMath(sim).not_negative(value) : value;
}

inline std::uint32_t skill_count(Sim& sim, SkillNumber which, const Formula& written, const EvalScope& scope) {
    return as_count(skill_number(sim, which, written, scope).value);
}

}  // namespace spellbench::rules
