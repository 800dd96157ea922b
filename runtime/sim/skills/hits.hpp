#pragma once

#include <span>

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// Picks the hit's targets and captures the caster, then lands now or after its `travel`.
void launch_hit(Sim& sim, const Cast& cast, std::uint32_t hit);

/// Takes over `flight` and its lists.
void start_flight(Sim& sim, Flight flight);
std::vector<Slot<Flight>> flights_by_launch(Sim& sim);
/// The timer is the first of the schedule.
void run_due_landing(Sim& sim, Slot<Timer> timer);

}  // namespace spellbench::rules
