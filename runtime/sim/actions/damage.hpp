#pragma once

#include <optional>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/actions/action.hpp"

namespace spellbench::rules {

enum class DamageResult : std::uint8_t { Dealt, Refused, Cancelled, Blocked };

struct DamageOutcome {
    DamageResult result = DamageResult::Dealt;
    Number amount, life_lost;
};

/// Takes `amount` through its type's stages, the action points, shields and `absorb` attributes to the target's life.
DamageOutcome deal_damage(Sim& sim, Action action, TracedValue amount, DamageTypeId type);

}  // namespace spellbench::rules
