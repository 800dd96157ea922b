#pragma once

#include <optional>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Runs one command within the current step. For one that picks, the refusal is that of the last actor refused.
std::optional<Refusal> run_command(Sim& sim, const Command& command, const CommandContext& origin);

}  // namespace spellbench::rules
