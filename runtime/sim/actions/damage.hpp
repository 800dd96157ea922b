#pragma once

#include <optional>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/actions/action.hpp"

namespace spellbench::rules {

enum class DamageResult : std::uint8_t { Dealt, Refused, Cancelled, Blocked };

/// Takes `amount` through its type's stages, the action points, shields and `absorb` attributes to the target's life.
DamageResult deal_damage(Sim& sim, Action action, TracedValue amount, DamageTypeId type);

}  // namespace spellbench::rules
