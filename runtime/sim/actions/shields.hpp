#pragma once

#include <vector>

#include "runtime/sim/actions/action.hpp"

namespace spellbench::rules {

/// Takes what it can of `amount` from the target's shields, and returns the rest. Each point of it takes `shield_rate`
/// of theirs. Those that are used up are added to `broken`.
TracedValue drain_shields(Sim& sim, const Action& action, Absorbs absorbs, TracedValue amount, Number shield_rate,
                          std::vector<InstanceSlot>& broken);

void remove_broken_shields(Sim& sim, const Action& action, std::span<const InstanceSlot> broken);

}  // namespace spellbench::rules
