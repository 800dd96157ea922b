#pragma once

#include "runtime/sim/actions/conditions.hpp"
#include "runtime/sim/state/sim.hpp"

// The machines of actors, and the scenario's procedure. By the rules each looks at its transitions at every instant
// at which anything ran. Here a machine sleeps until something that it can read changes, which comes to the same.
namespace spellbench::rules {

const MachineDef& definition_of(Sim& sim, const Machine& machine);
/// Null for no slot, or for a machine that has not started.
const StateDef* present_state(Sim& sim, Slot<Machine> machine);

/// Gives the actor, or for no slot the scenario, its machine, not yet started.
Slot<Machine> add_machine(Sim& sim, ActorSlot owner, const MachineDef& definition);
Slot<Machine> add_machine(Sim& sim, ActorSlot owner, Machine machine);
void start_machine(Sim& sim, Slot<Machine> slot);
/// Marks it as running, and enters it in the lists of those that others wake.
void enlist_machine(Sim& sim, Slot<Machine> slot, bool restless);
/// It stays in its last state.
void stop_machine(Sim& sim, Slot<Machine> slot);

void set_update_timer(Sim& sim, Slot<Machine> slot, Time delay);
void set_look_timer(Sim& sim, Slot<Machine> slot, Time delay);

void wake_machine(Sim& sim, Slot<Machine> slot);

/// Also wakes its reactions that wait for a condition, as they read the same things.
inline void wake_machine_of(Sim& sim, ActorSlot actor) {
    if (sim[actor].traits.has(Trait::AwaitsCondition)) [[unlikely]]
        wake_conditions(sim, actor);
    if (sim[actor].machine) wake_machine(sim, sim[actor].machine);
}

void wake_restless_machines(Sim& sim);
/// An actor has joined or left the living.
void wake_counters_of_the_living(Sim& sim);

void run_due_update(Sim& sim, Slot<Machine> slot);
/// Whether it took a transition.
bool run_due_look(Sim& sim, Slot<Machine> slot);

}  // namespace spellbench::rules
