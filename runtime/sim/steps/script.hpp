#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

// The scenario's part in a World: its opening step and its script.
namespace spellbench::rules {

/// What the script, the procedure, the checks and the host's commands read.
inline EvalScope scenario_scope(const Sim& sim) {
    EvalScope scope;
    scope.machine = sim.state.procedure;
    if (sim.state.scenario != ScenarioId::None) scope.dice = sim.db().scenarios[sim.state.scenario].symbol;
    return scope;
}

void schedule_opening(Sim& sim);
void schedule_script_line(Sim& sim, std::uint32_t line, Time delay);

bool stop_when_holds(Sim& sim);

// `timer` is the first of the schedule.
void run_opening(Sim& sim, Slot<Timer> timer);
void run_due_script_line(Sim& sim, Slot<Timer> timer);

}  // namespace spellbench::rules
