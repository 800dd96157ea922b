#include "runtime/sim/steps/script.hpp"

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/steps/commands.hpp"
#include "runtime/sim/turns/turns.hpp"

namespace spellbench::rules {
namespace {

const ScenarioDef& scenario_of(const Sim& sim) { return sim.db().scenarios[sim.state.scenario]; }

}  // namespace

void schedule_opening(Sim& sim) { sim.set_timer(0, {Work::Start}); }

void schedule_script_line(Sim& sim, std::uint32_t line, Time delay) {
    sim.set_timer(delay, {scenario_of(sim).script[line].late ? Work::LateScript : Work::Script, line, line});
}

bool stop_when_holds(Sim& sim) {
    if (sim.state.scenario == ScenarioId::None || !scenario_of(sim).stop_when) return false;
    if (sim.state.schedule.first_due() == sim.now()) return false;
    EvalScope scope = scenario_scope(sim);
    scope.cause = sim.last_event();
    return evaluate_repeatable(sim, *scenario_of(sim).stop_when, scope, {}, {FormulaPlace::Kind::StopWhen})
               .traced.value != 0;
}

void run_opening(Sim& sim, Slot<Timer> timer) {
    sim.cancel(timer);
    const ScenarioDef& scenario = scenario_of(sim);
    for (const std::uint32_t definition : scenario.actors)
        spawn_group(sim, {0, definition}, SkillId::None, false, EventId::None);
    for (const ActorSlot actor : actors_in_memory(sim)) {
        if (sim[actor].machine) start_machine(sim, sim[actor].machine);
    }
    if (scenario.procedure) start_machine(sim, add_machine(sim, {}, *scenario.procedure));
    if (scenario.initiative) set_turn_timer(sim, 1);
    for (std::uint32_t line = 0; line < scenario.script.size(); ++line) {
        const ScriptLine& listed = scenario.script[line];
        if (listed.every == 0 || listed.at <= listed.until) schedule_script_line(sim, line, listed.at);
    }
}

void run_due_script_line(Sim& sim, Slot<Timer> timer) {
    const ScriptLine& line = scenario_of(sim).script[sim[timer].owner];
    if (line.every > 0 && sim.now() + line.every <= line.until) {
        sim.state.schedule.move(timer, sim.now(), line.every);
    } else {
        sim.cancel(timer);
    }
    if (!sim.state.overloaded) run_command(sim, line.command, {scenario_scope(sim)});
}

}  // namespace spellbench::rules
