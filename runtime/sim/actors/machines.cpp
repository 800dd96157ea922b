#include "runtime/sim/actors/machines.hpp"

#include "runtime/core/text.hpp"
#include "runtime/sim/actors/targeting.hpp"
#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/steps/queue.hpp"
#include "runtime/sim/steps/script.hpp"

namespace spellbench::rules {
namespace {

/// The procedure, then spawn order; a machine's update before its look.
Task machine_task(Sim& sim, Slot<Machine> slot, Work work) {
    return {work, slot.index, index_of(sim.id_of(sim[slot].owner)) * 2 + (work == Work::Look ? 1 : 0)};
}

EvalScope machine_scope(Sim& sim, Slot<Machine> slot) {
    const Machine& machine = sim[slot];
    EvalScope scope;
    if (machine.owner) {
        scope[Role::Owner] = scope.dice_owner = machine.owner;
        scope.dice = definition_of(sim, sim[machine.owner]).dice;
        scope.origin = sim[machine.owner].origin;
        scope.machine = slot;
    } else {
        scope = scenario_scope(sim);
    }
    scope.cause = machine.entered;
    return scope;
}

void queue_for_machine(Sim& sim, Slot<Machine> slot, const Commands& commands) {
    if (commands.empty()) return;
    CommandContext origin = origin_of(sim, machine_scope(sim, slot));
    if (const ActorSlot owner = sim[slot].owner) {
        origin.context[Role::Enemy] = enemy_of(sim, owner);
        origin.kept_command = sim[owner].definition.kept_command;
    }
    queue_commands(sim, commands, origin);
}

/// Its core is in the new state already.
void enter_state(Sim& sim, Slot<Machine> slot, const StateDef* left) {
    Machine& machine = sim[slot];
    const StateDef& state = definition_of(sim, machine).states[machine.core.state];
    start_new_root(sim);
    machine.entered =
        record_text(sim, EventKind::State, EventId::None, {}, machine.owner, state.id.symbol, state.id.text);
    attach_notes(sim, machine.entered);
    if (left != nullptr) queue_for_machine(sim, slot, left->on_leave);
    queue_for_machine(sim, slot, state.on_enter);
    sim.cancel(machine.update);
    if (state.every > 0) set_update_timer(sim, slot, state.every);
    machine.owner ? wake_machine_of(sim, machine.owner) : wake_machine(sim, slot);
}

/// A whole crowd may be on such a list, so a machine knows its `place` there.
void set_listed(Sim& sim, std::vector<Slot<Machine>>& list, std::uint32_t Machine::* place, Slot<Machine> slot,
                bool listed) {
    if (listed) {
        sim[slot].*place = static_cast<std::uint32_t>(list.size());
        list.push_back(slot);
        return;
    }
    sim[list.back()].*place = sim[slot].*place;
    list[sim[slot].*place] = list.back();
    list.pop_back();
}

void set_restless(Sim& sim, Slot<Machine> slot, bool restless) {
    if (std::exchange(sim[slot].restless, restless) == restless) return;
    set_listed(sim, sim.state.restless_machines, &Machine::restless_place, slot, restless);
}

void set_running(Sim& sim, Slot<Machine> slot, bool running) {
    sim[slot].running = running;
    if (!definition_of(sim, sim[slot]).counts_the_living) return;
    set_listed(sim, sim.state.machines_counting_the_living, &Machine::counting_place, slot, running);
}

struct Outlook {
    const TransitionDef* taken = nullptr;
    bool faulted = false;
};

Outlook look_at_transitions(Sim& sim, Slot<Machine> slot) {
    const Machine& machine = sim[slot];
    const auto& states = definition_of(sim, machine).states;
    const auto& transitions = states[machine.core.state].transitions;
    const Time elapsed = machine.core.time_in_state(sim.now());
    const EvalScope scope = machine_scope(sim, slot);
    Outlook outlook;
    for (std::size_t place = 0; place < transitions.size() && outlook.taken == nullptr; ++place) {
        const TransitionDef& transition = transitions[place];
        if (!states[transition.to].enabled || transition.after > elapsed) continue;
        const Evaluation when = evaluate_repeatable(sim, transition.when, scope, machine.owner,
                                                    {FormulaPlace::Kind::Transition, machine.core.state, place});
        outlook.faulted = outlook.faulted || when.fault;
        if (when.traced.value == 0) continue;
        outlook.taken = &transition;
        TracedMath work(sim);
        if (!transition.when.is_constant()) work.note(work.named(when.traced, Meaning::When));
    }
    return outlook;
}

void sleep_until_next_after(Sim& sim, Slot<Machine> slot) {
    const Time elapsed = sim[slot].core.time_in_state(sim.now());
    Time wait = Number::max();
    for (const TransitionDef& transition : present_state(sim, slot)->transitions) {
        if (transition.after > elapsed) wait = std::min(wait, transition.after - elapsed);
    }
    if (wait != Number::max()) set_look_timer(sim, slot, wait);
}

void report_state_loop(Sim& sim, Slot<Machine> slot) {
    Machine& machine = sim[slot];
    machine.stuck_at = sim.now();
    const std::string whose =
        machine.owner ? concat("the machine of '", sim.text(sim[machine.owner].name), "'") : "the procedure";
    attach_notes(
        sim, record_fault(sim, Fault::StateLoop, machine.entered,
                          concat(whose, " changes state without end; it stays in '", present_state(sim, slot)->id.text,
                                 "' for this instant. Give a transition an 'after'")));
}

}  // namespace

const MachineDef& definition_of(Sim& sim, const Machine& machine) {
    return machine.owner ? *definition_of(sim, sim[machine.owner]).machine
                         : *sim.db().scenarios[sim.state.scenario].procedure;
}

const StateDef* present_state(Sim& sim, Slot<Machine> machine) {
    if (!machine || sim[machine].entered == EventId::None) return nullptr;
    return &definition_of(sim, sim[machine]).states[sim[machine].core.state];
}

Slot<Machine> add_machine(Sim& sim, ActorSlot owner, const MachineDef& definition) {
    Machine machine;
    for (const auto& [name, value] : definition.data) sim.pool<Number>().push(machine.data, value);
    return add_machine(sim, owner, machine);
}

Slot<Machine> add_machine(Sim& sim, ActorSlot owner, Machine machine) {
    machine.owner = owner;
    return (owner ? sim[owner].machine : sim.state.procedure) = sim.pool<Machine>().add(machine);
}

void start_machine(Sim& sim, Slot<Machine> slot) {
    sim[slot].core = MachineCore::starting_in(definition_of(sim, sim[slot]).entrance, sim.now());
    enlist_machine(sim, slot, false);
    enter_state(sim, slot, nullptr);
}

void enlist_machine(Sim& sim, Slot<Machine> slot, bool restless) {
    set_running(sim, slot, true);
    set_restless(sim, slot, restless);
}

void stop_machine(Sim& sim, Slot<Machine> slot) {
    if (!slot || !sim[slot].running) return;
    set_running(sim, slot, false);
    sim.cancel(sim[slot].update);
    sim.cancel(sim[slot].look);
    set_restless(sim, slot, false);
}

void set_update_timer(Sim& sim, Slot<Machine> slot, Time delay) {
    sim.reset_timer(sim[slot].update, delay, machine_task(sim, slot, Work::Update));
}

void set_look_timer(Sim& sim, Slot<Machine> slot, Time delay) {
    sim.reset_timer(sim[slot].look, delay, machine_task(sim, slot, Work::Look));
}

SPELLBENCH_NOINLINE void wake_machine(Sim& sim, Slot<Machine> slot) {
    const Machine& machine = sim[slot];
    if (!machine.running || (machine.look && sim[machine.look].due == sim.now())) return;
    if (!present_state(sim, slot)->transitions.empty()) set_look_timer(sim, slot, 0);
}

SPELLBENCH_NOINLINE void wake_restless_machines(Sim& sim) {
    for (const Slot<Machine> slot : sim.state.restless_machines) wake_machine(sim, slot);
}

void wake_counters_of_the_living(Sim& sim) {
    if (std::exchange(sim.indexes.counters_of_the_living_are_awake, true)) return;
    for (const Slot<Machine> slot : sim.state.machines_counting_the_living) wake_machine(sim, slot);
    for (const InstanceSlot slot : sim.state.onlookers) {
        if (sim[sim[slot].effect].counts_the_living) wake_conditions(sim, sim[slot].target);
    }
}

void run_due_update(Sim& sim, Slot<Machine> slot) {
    const StateDef& state = *present_state(sim, slot);
    set_update_timer(sim, slot, state.every);
    queue_for_machine(sim, slot, state.on_update);
}

bool run_due_look(Sim& sim, Slot<Machine> slot) {
    Machine& machine = sim[slot];
    sim.cancel(machine.look);
    sim.indexes.counters_of_the_living_are_awake = false;
    if (sim.state.overloaded || machine.stuck_at == sim.now()) {
        set_restless(sim, slot, true);
        sleep_until_next_after(sim, slot);
        return false;
    }
    const Outlook outlook = look_at_transitions(sim, slot);
    const StateDef* left = present_state(sim, slot);
    const bool moved = outlook.taken != nullptr && machine.core.try_move(outlook.taken->to, sim.now());
    const bool is_stuck = outlook.taken != nullptr && !moved;
    if (is_stuck) report_state_loop(sim, slot);
    // A fault or a loop comes again at the next instant, whatever has changed.
    set_restless(sim, slot, outlook.faulted || is_stuck);
    if (moved) {
        enter_state(sim, slot, left);
    } else {
        sleep_until_next_after(sim, slot);
    }
    return moved;
}

}  // namespace spellbench::rules
