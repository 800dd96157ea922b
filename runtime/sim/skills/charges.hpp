#pragma once

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Null while the skill is as it was learned, with every charge.
inline SkillState* find_skill_state(Sim& sim, ActorSlot actor, SkillId skill) {
    const auto states = sim[sim[actor].skills];
    SkillState* const found = first_from(states, &SkillState::skill, skill);
    return found != states.data() + states.size() && found->skill == skill ? found : nullptr;
}

SkillState& skill_state(Sim& sim, ActorSlot actor, SkillId skill);

std::uint32_t most_charges(Sim& sim, ActorSlot actor, SkillId skill);
std::uint32_t charges_left(Sim& sim, ActorSlot actor, SkillId skill);
/// Until the next charge returns; 0 if none is missing.
Time cooldown_left(Sim& sim, ActorSlot actor, SkillId skill);

void spend_charge(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast);
void start_charge_timer(Sim& sim, ActorSlot actor, SkillState& state, Time wait);
void run_due_charge(Sim& sim, const Timer& timer);
void set_cooldown(Sim& sim, ActorSlot actor, SkillId skill, Time wait, EventId cause);

}  // namespace spellbench::rules
