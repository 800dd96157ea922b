#pragma once

#include "runtime/sim/game_calls.hpp"
#include "runtime/sim/state/sim.hpp"

// Casts as a game names them, and hits that wait for the game. Such a hit waits for as long as its timer is pending.
namespace spellbench::rules {

inline bool game_has_the_hits(const Sim& sim) {
    return sim.state.game_has_the_hits.value_or(sim.state.scenario == ScenarioId::None);
}

inline bool waits_for_signal(const Sim& sim, const HitDef& hit) {
    return !hit.signal.empty() && game_has_the_hits(sim);
}

/// How long a hit that is timed `at` waits in a cast of that duration.
constexpr Time wait_for_signal(Time at, Time duration) { return at < duration ? duration : at + 1; }

constexpr ActorId caster_of(CastHandle cast) { return static_cast<ActorId>(static_cast<std::uint64_t>(cast) >> 32U); }
/// `None` for no slot.
CastHandle handle_of(Sim& sim, Slot<Cast> cast);
/// No slot if it is over.
Slot<Cast> find_cast(Sim& sim, CastHandle cast);

/// Launches the hits that wait for the signal, from the skill's hit `first` on. Returns false if there are none.
bool land_signal(Sim& sim, const calls::Land& call, std::uint32_t first = 0);

}  // namespace spellbench::rules
