#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// Lists the instance with its source, if some `exclusive` counts it among that one's instances on anyone.
void list_with_source(Sim& sim, InstanceSlot slot);

/// After an application: ends the oldest instances beyond its effect's `exclusive`, but never `newest` for others.
void keep_to_exclusive(Sim& sim, InstanceSlot newest, const EvalScope& scope);

}  // namespace spellbench::rules
