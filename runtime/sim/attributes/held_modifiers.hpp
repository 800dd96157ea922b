#pragma once

#include <span>

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

// Keeps the modifiers that instances hold. None of this changes a current value until `commit_held`.
namespace spellbench::rules {

/// Oldest first.
template <class Visit>
void for_each_held(Sim& sim, const AttributeState& state, const Visit& visit) {
    if (!state.oldest) return;
    Slot<HeldModifier> slot = state.oldest;
    do {
        visit(slot, sim[slot]);
        slot = sim[slot].next;
    } while (slot != state.oldest);
}

const ModifierDef& modifier_at(Sim& sim, Slot<HeldModifier> slot);

/// The attribute's running totals, which are kept up from the first call on.
ModifierFold& fold_of(Sim& sim, const AttributeState& state);

/// Returns magnitude × multiplier for each held modifier. They last until the next call.
std::span<const Number> evaluate_held(Sim& sim, const EffectDef& effect, const EvalScope& scope);

/// Gives a new instance its modifiers, with these values; they are active unless it is paused.
void attach_held(Sim& sim, InstanceSlot slot, std::span<const Number> values);
void detach_held(Sim& sim, InstanceSlot slot);

/// Takes on the instance's present stacks and these values, one for each held modifier.
void set_held_values(Sim& sim, InstanceSlot slot, std::span<const Number> values);
/// After a change in stacks alone: evaluates again those that read `stacks`.
void restack_held(Sim& sim, InstanceSlot slot, EventId cause);
/// Evaluates again those whose definition has that flag, or all for null, and commits the change.
void refresh_held(Sim& sim, InstanceSlot slot, bool ModifierDef::* flag, EventId cause);
void set_held_active(Sim& sim, InstanceSlot slot, bool active);

/// Brings the attributes up to date with all the changes above, as one change.
void commit_held(Sim& sim, ActorSlot target, const EffectDef& effect, EventId cause);

/// Starts or stops following what the instance reads `live`, on its present source and target.
void watch_live_reads(Sim& sim, InstanceSlot slot, bool watching);
/// Marks as stale every modifier, period and time scale that reads this value `live`.
void alert_watchers(Sim& sim, ActorSlot actor, AttributeId attribute, bool base);
void refresh_stale_modifiers(Sim& sim, ActorSlot actor, AttributeId attribute, EventId cause);

TracedValue explained_held_value(Sim& sim, Slot<HeldModifier> slot);

/// A modifier's value before stacks.
inline TracedValue traced_held_value(Sim& sim, const TracedMath& work, Slot<HeldModifier> slot) {
    return work.explaining() ? explained_held_value(sim, slot) : TracedValue{sim[slot].value};
}

}  // namespace spellbench::rules
