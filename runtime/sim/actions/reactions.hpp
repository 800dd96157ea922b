#pragma once

#include "runtime/sim/actions/action.hpp"

// One reaction: whether it answers an action, what it does, and how long it rests.
namespace spellbench::rules {

/// Runs reaction `place` of the instance, if all that it asks for holds. `subject` is whom the point fired on.
void try_reaction(Sim& sim, Action& action, InstanceSlot slot, std::uint32_t place, ActorSlot subject, EventId firing);

/// The longest rest that its reactions still have, on its effect's clock.
Time rest_left(Sim& sim, const Instance& instance);
/// Sets it for those of its reactions that have a `cooldown`, or for all if none has.
void set_rest(Sim& sim, const Instance& instance, Time rest);

/// Enters an instance that watches other actors among the World's `onlookers`, or takes it out.
void set_onlooker(Sim& sim, InstanceSlot slot, bool is_one);

}  // namespace spellbench::rules
