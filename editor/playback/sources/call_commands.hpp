#pragma once

#include "runtime/core/json.hpp"
#include "runtime/sim/game_calls.hpp"
#include "spellbench/world.hpp"

namespace spellbench {

/// The command of a script that does what the call does. `world` stands just before the call. Nothing if it names an
/// actor that is not there, or no command does the same.
std::optional<Json> command_for(calls::GameCall call, const World& world);

/// A game may call an actor anything, but a scenario needs an id: `Player 1` becomes `Player_1`.
std::string id_in_scenario(std::string_view name);

}  // namespace spellbench
