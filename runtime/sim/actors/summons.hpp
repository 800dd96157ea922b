#pragma once

#include <optional>

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Runs a `summon` command.
std::optional<Refusal> summon(Sim& sim, const Command& command, ActorSlot source, const CommandContext& origin);
/// It despawns when that time has passed.
void set_lifetime(Sim& sim, ActorSlot summon, Time time);
/// Does nothing to an actor with no time to run out.
void extend_lifetime(Sim& sim, ActorSlot summon, ActorSlot source, Time change, EventId cause);

}  // namespace spellbench::rules
