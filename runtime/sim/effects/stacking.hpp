#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

// How an application of a lasting effect becomes an instance, or joins one. `scope` is the application's, with the
// stacks as they will be afterwards.
namespace spellbench::rules {

struct InstanceTerms {
    Time duration, period;
    Time period_correction = unset;  ///< As `evaluate_period` gives it.
    TieKey ends_with = TieKey::None;
    const Aim* aim = nullptr;
    bool is_held = false;  ///< By a zone, so it brings no time of its own.
};

InstanceSlot find_instance_to_join(Sim& sim, EffectId effect, ActorSlot source, ActorSlot target);

inline InstanceSlot instance_to_join(Sim& sim, EffectId effect, ActorSlot source, ActorSlot target) {
    return sim[effect].stacking ? find_instance_to_join(sim, effect, source, target) : InstanceSlot{};
}

/// Deals with an instance that is at its limit, and tells whether the application may go on.
bool admits_join(Sim& sim, InstanceSlot slot, std::uint32_t limit, EventId cause);

/// `InstanceMemory::remember`, which also makes the instance a user of the cast and the actor that it then names.
void remember_with_references(Sim& sim, const Instance& instance, const EvalScope& scope, TieKey ends_with,
                              const Aim* aim);

InstanceSlot start_instance(Sim& sim, EffectId effect, const EvalScope& scope, const InstanceTerms& terms);
InstanceSlot join_instance(Sim& sim, InstanceSlot slot, const EvalScope& scope, const InstanceTerms& terms);

}  // namespace spellbench::rules
