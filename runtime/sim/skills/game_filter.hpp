#pragma once

#include "runtime/sim/state/sim.hpp"

// Asks the game's `Filter`, and records its answers. An answer that all is clear must leave the state as it would be
// with no filter, since a replay always has one.
namespace spellbench::rules {

inline bool filters_picks(const Sim& sim) { return sim.host.filter.admits && sim.host.dry_run == nullptr; }

/// Only if `filters_picks`.
bool filter_admits(Sim& sim, const Sightline& line);

/// Only if the filter has a `wall`. The distance is within the stretch.
std::optional<Number> distance_to_wall(Sim& sim, const Stretch& stretch);

}  // namespace spellbench::rules
