#include "runtime/sim/turns/turns.hpp"

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/steps/script.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

constexpr Time half_a_turn = 0.5_n;

void begin_next_round(Sim& sim) {
    ++sim.state.rounds.number;
    sim.state.rounds.turns_ended = 0;
    for (const ActorSlot actor : actors_in_memory(sim)) wake_machine_of(sim, actor);
}

bool all_have_acted(Sim& sim) {
    std::uint64_t living = 0;
    sim.state.living_by_team.for_each([&](Symbol, std::uint32_t count) { living += count; });
    return sim.state.rounds.turns_ended >= living && std::ranges::all_of(actors_in_memory(sim), [&](ActorSlot each) {
               return !sim[each].alive || has_acted(sim, each);
           });
}

void note_acted(Sim& sim, ActorSlot actor) {
    sim.extras(actor).acted_in_round = sim.state.rounds.number;
    ++sim.state.rounds.turns_ended;
    if (!plays_rounds(sim) && all_have_acted(sim)) begin_next_round(sim);
}

void rank_by_initiative(Sim& sim) {
    EvalScope scope = scenario_scope(sim);
    auto ranked = sim.scratch.borrow<Candidate>();
    for (const ActorSlot actor : actors_in_memory(sim)) {
        if (sim[actor].alive) ranked.push_back({.id = sim[actor].id, .actor = actor});
    }
    if (ranked.empty()) return;
    if (std::exchange(sim.state.rounds.has_begun, true)) begin_next_round(sim);
    for (Candidate& each : ranked) {
        scope[Role::Each] = each.actor;
        each.rank = evaluate(sim, *sim.db().scenarios[sim.state.scenario].initiative, scope).value;
    }
    std::ranges::sort(ranked, std::greater<>{}, [](const Candidate& each) { return std::pair(-each.rank, each.id); });
    for (const Candidate& each : ranked) sim.state.rounds.to_act.push_back(each.id);
}

/// No slot if none is left in this round.
ActorSlot take_next_to_act(Sim& sim) {
    for (auto& waiting = sim.state.rounds.to_act; !waiting.empty();) {
        const ActorSlot actor = sim.slot_of(waiting.back());
        waiting.pop_back();
        if (actor && sim[actor].alive) return actor;
    }
    return {};
}

}  // namespace

void end_turn(Sim& sim, ActorSlot actor, EventId cause) {
    // A second turn in a round that nobody plays is the first of the next.
    if (!plays_rounds(sim) && has_acted(sim, actor)) begin_next_round(sim);
    record(sim, EventKind::Turn, cause, [&](Event& event) {
        event.target = sim[actor].id;
        event.values[0] = Number{sim.state.rounds.number};
    });
    ActorExtras& extras = sim.extras(actor);
    extras.turns += 1;
    extras.has_cast = false;
    for (SharedCooldown& shared : sim[extras.shared_cooldowns]) pass_turn(sim, shared.wait, wait_task(sim, actor));
    for (RecastWindow& window : sim[extras.windows]) pass_turn(sim, window.wait, wait_task(sim, actor));
    for (SkillState& skill : sim[sim[actor].skills]) pass_turn(sim, skill.charge, charge_task(sim, actor, skill.skill));
    for (const InstanceSlot instance : oldest_first(sim, actor)) pass_turn(sim, instance);
    note_acted(sim, actor);
    wake_machine_of(sim, actor);
}

bool has_acted(Sim& sim, ActorSlot actor) {
    const ActorExtras* extras = sim.find_extras(actor);
    return extras != nullptr && extras->acted_in_round == sim.state.rounds.number;
}

void set_turn_timer(Sim& sim, Time delay) { sim.reset_timer(sim.state.rounds.timer, delay, {Work::Turn}); }

void run_due_turn(Sim& sim) {
    Rounds& rounds = sim.state.rounds;
    if (rounds.acting != ActorId::None) {
        set_turn_timer(sim, half_a_turn);
        if (const ActorSlot actor = sim.slot_of(std::exchange(rounds.acting, ActorId::None)))
            end_turn(sim, actor, EventId::None);
        return;
    }
    ActorSlot actor = take_next_to_act(sim);
    if (!actor) {
        rank_by_initiative(sim);
        actor = take_next_to_act(sim);
    }
    set_turn_timer(sim, actor ? half_a_turn : half_a_turn * 2);
    rounds.acting = sim.id_of(actor);
    if (actor) run_due_try(sim, actor, false);
}

}  // namespace spellbench::rules
