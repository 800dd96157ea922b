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
/// Until the next charge returns, on the skill's clock; 0 if none is missing. While one is only away, its whole
/// cooldown.
Time cooldown_left(Sim& sim, ActorSlot actor, SkillId skill);

/// Takes a charge, and starts its cooldown.
void spend_charge(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast);

/// Takes a charge whose cooldown starts later. One of the next two follows.
void take_charge_away(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast);
void start_cooldown(Sim& sim, ActorSlot actor, SkillId skill, EventId cause);
void give_charge_back(Sim& sim, ActorSlot actor, SkillId skill, EventId cause);

Task charge_task(Sim& sim, ActorSlot actor, SkillId skill);
void start_charge_timer(Sim& sim, ActorSlot actor, SkillState& state, Time wait);
void run_due_charge(Sim& sim, const Timer& timer);

/// On a ready skill, a `wait` above 0 spends a charge. `giver` is the command's source.
void set_cooldown(Sim& sim, ActorSlot actor, SkillId skill, Time wait, ActorSlot giver, EventId cause);

}  // namespace spellbench::rules
