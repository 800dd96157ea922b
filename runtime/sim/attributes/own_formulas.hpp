#pragma once

#include "runtime/sim/formulas/traced_math.hpp"

// An attribute's own formulas: `default`, `derived`, `min` and `max`.
namespace spellbench::rules {

/// The starting value that the actor's definition gives, if it gives one.
std::optional<Number> own_value(const ActorDef& definition, AttributeId attribute);

/// Works out the bounds and the base that a new actor starts with. All that they read has been started already.
void start_attribute(Sim& sim, ActorSlot actor, AttributeId attribute, std::optional<Number> own, EventId spawn);

/// Stores the bounds as they now are, and returns the base that follows, not yet clamped.
TracedValue base_after_inputs_changed(Sim& sim, TracedMath& work, ActorSlot actor, AttributeId attribute,
                                      EventId cause);

}  // namespace spellbench::rules
