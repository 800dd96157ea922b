#pragma once

#include <optional>

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Runs a `summon` command.
std::optional<Refusal> summon(Sim& sim, const Command& command, ActorSlot source, const CommandContext& origin);
/// It despawns when that time has passed.
void set_lifetime(Sim& sim, ActorSlot summon, Time time);

}  // namespace spellbench::rules
