#pragma once

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

// Every number of a skill is read through `skill_number`, so that what changes a skill has one place to do it.
namespace spellbench::rules {

enum class SkillNumber : std::uint8_t {
    Level,
    Damage,
    Heal,
    // The rest are never negative.
    Cost,
    Cooldown,
    Charges,
    Range,
    Duration,
    TimeScale,
    Travel,
    Radius,
    MaxTargets,
};

/// `written` is the number's formula or plain value. `scope` names the skill and its caster.
template <class Written>
TracedValue skill_number(Sim& sim, SkillNumber which, const Written& written, const EvalScope& scope) {
    TracedMath work(sim);
    TracedValue value;
    if constexpr (std::same_as<Written, Formula>) {
        value = evaluate(sim, written, scope);
    } else {
        value = work.given(written, Meaning::Written);
    }
    return which >= SkillNumber::Cost ? work.not_negative(value) : value;
}

inline std::uint32_t skill_count(Sim& sim, SkillNumber which, std::uint32_t written, const EvalScope& scope) {
    return static_cast<std::uint32_t>(skill_number(sim, which, written, scope).value.whole());
}

}  // namespace spellbench::rules
