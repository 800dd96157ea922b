#pragma once

#include "runtime/sim/host_observer.hpp"
#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

template <class Call>
SPELLBENCH_NOINLINE void report_now(Sim& sim, const Call& call) {
    HostInput input{call, sim.now(), sim.scratch.stepping ? sim.scratch.host_cause : EventId::None};
    sim.host.observer->on_input(input);
}

/// Tells the host's observer of a game's call, if it wants to know.
template <class Call>
void report(Sim& sim, const Call& call) {
    if (sim.host.observer != nullptr && sim.host.observer->wants_inputs) report_now(sim, call);
}

}  // namespace spellbench::rules
