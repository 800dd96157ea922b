#pragma once

#include <optional>

#include "runtime/sim/state/sim.hpp"

// Held modifiers that count only for some actions. They are in their attribute's ring, but never active.
namespace spellbench::rules {

/// Whether reading the actor's attributes for that action may give other than their current values.
inline bool counts_only_for(Sim& sim, ActorSlot actor, const ActionTags* action) {
    return sim[actor].traits.has(Trait::OnlyFor) && action != nullptr && action->counts_only_for;
}

/// Whether the modifier is one of those, and counts for this action.
bool is_only_for(Sim& sim, Slot<HeldModifier> modifier, const ActionTags& action);

/// Nothing if none of them counts.
std::optional<TracedValue> fold_for_action(Sim& sim, ActorSlot actor, AttributeId attribute, const ActionTags& action);
Number value_for_action(Sim& sim, ActorSlot actor, AttributeId attribute, const ActionTags& action);

}  // namespace spellbench::rules
