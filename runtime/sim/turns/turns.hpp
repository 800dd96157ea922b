#pragma once

#include "runtime/sim/state/sim.hpp"

// Turns, and the rounds that they make up.
namespace spellbench::rules {

/// Moves the actor's clock on by one. What is then due runs as steps of this instant.
void end_turn(Sim& sim, ActorSlot actor, EventId cause);
bool has_acted(Sim& sim, ActorSlot actor);

/// Whether the scenario gives the turns. If not, a round ends when all the living have had a turn, or one has two.
inline bool plays_rounds(const Sim& sim) {
    return sim.state.scenario != ScenarioId::None && sim.db().scenarios[sim.state.scenario].initiative;
}

void set_turn_timer(Sim& sim, Time delay);
/// Begins the next actor's turn, or ends the one that is on.
void run_due_turn(Sim& sim);

}  // namespace spellbench::rules
