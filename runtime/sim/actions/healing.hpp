#pragma once

#include <optional>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/actions/action.hpp"

namespace spellbench::rules {

std::optional<Refusal> heal(Sim& sim, Action action, TracedValue amount);

}  // namespace spellbench::rules
