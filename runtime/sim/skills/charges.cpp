#include "runtime/sim/skills/charges.hpp"

#include "runtime/core/limits.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/skills/ranks.hpp"
#include "runtime/sim/skills/readiness.hpp"
#include "runtime/sim/skills/replacements.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/recording.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

static_assert(limits::assets < (std::uint64_t{1} << Timer::rank_bits) / UINT32_MAX, "a charge's rank must fit");

void record_charges(Sim& sim, ActorSlot actor, SkillId skill, EventId cause) {
    record(sim, EventKind::Cooldown, cause, [&](Event& event) {
        event.source = sim[actor].id;
        event.skill = skill;
        event.item = charges_left(sim, actor, skill);
        const SkillState& state = *find_skill_state(sim, actor, skill);
        const bool is_timed = state.charge.timer || state.missing_charges + state.charges_away == 0;
        event.values[0] = is_timed ? sim.now() + time_left(sim, state.charge) : Number::max();
        event.values[1] = cooldown_left(sim, actor, skill);
        event.detail = state.missing_charges == 0 && state.charges_away > 0 ? 1 : 0;
    });
    wake_machine_of(sim, actor);
}

void begin_recharging(Sim& sim, ActorSlot actor, SkillState& state, Time wait, ActorSlot giver) {
    if (state.missing_charges++ != 0) return;
    start_charge_timer(sim, actor, state, wait);
    state.charge.skips_turn = skips_next_turn(sim, sim[state.skill].clock, giver, actor);
}

void return_charge(Sim& sim, ActorSlot actor, SkillState& state, EventId cause) {
    state.missing_charges = std::min(state.missing_charges, std::max(1U, most_charges(sim, actor, state.skill)));
    if (--state.missing_charges > 0) {
        start_charge_timer(sim, actor, state, state.cooldown);
    } else {
        stop_wait(sim, state.charge);
    }
    record_charges(sim, actor, state.skill, cause);
    request_try(sim, actor);
}

}  // namespace

SkillState& skill_state(Sim& sim, ActorSlot actor, SkillId skill) {
    if (SkillState* state = find_skill_state(sim, actor, skill)) return *state;
    const auto states = sim[sim[actor].skills];
    const SkillState* const later = first_from(states, &SkillState::skill, skill);
    return sim.pool<SkillState>().insert(sim[actor].skills, later - states.data(), {.skill = skill});
}

SPELLBENCH_NOINLINE std::uint32_t most_charges(Sim& sim, ActorSlot actor, SkillId skill) {
    const Formula& charges = sim[skill].charges;
    // Games read this between steps, so it may record no fault.
    const EvalScope scope = skill_scope(sim, {actor, skill}, rank_of(sim, actor, skill_asked_for(sim, actor, skill)));
    const TracedValue written = try_evaluate(sim, charges, scope).traced;
    if (!has_skill_modifiers(sim, actor)) return as_count(written.value);
    std::optional<Fault> unrecorded;
    return as_count(
        modified(sim, SkillField::Charges, written, {.owner = actor, .skill = skill, .fault = &unrecorded}).value);
}

std::uint32_t charges_left(Sim& sim, ActorSlot actor, SkillId skill) {
    const SkillState* state = find_skill_state(sim, actor, skill);
    const Formula& charges = sim[skill].charges;
    const std::uint32_t most = charges.is_constant() && !has_skill_modifiers(sim, actor)
                                   ? as_count(charges.constant)
                                   : most_charges(sim, actor, skill);
    return most - std::min(most, state != nullptr ? state->missing_charges + state->charges_away : 0);
}

Time cooldown_left(Sim& sim, ActorSlot actor, SkillId skill) {
    const SkillState* state = find_skill_state(sim, actor, skill);
    if (state == nullptr) return 0;
    return state->missing_charges == 0 && state->charges_away > 0 ? state->cooldown : time_left(sim, state->charge);
}

void spend_charge(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast) {
    if (cooldown == 0 && find_skill_state(sim, actor, skill) == nullptr) return;
    SkillState& state = skill_state(sim, actor, skill);
    state.cooldown = cooldown;
    if (cooldown == 0) return;
    state.last_cast = cast;
    begin_recharging(sim, actor, state, cooldown, actor);
    record_charges(sim, actor, skill, cast);
}

void take_charge_away(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast) {
    SkillState& state = skill_state(sim, actor, skill);
    state.cooldown = cooldown;
    state.last_cast = cast;
    ++state.charges_away;
    if (cooldown > 0) record_charges(sim, actor, skill, cast);
}

void start_cooldown(Sim& sim, ActorSlot actor, SkillId skill, EventId cause) {
    SkillState& state = skill_state(sim, actor, skill);
    if (state.cooldown == 0) return give_charge_back(sim, actor, skill, cause);
    --state.charges_away;
    begin_recharging(sim, actor, state, state.cooldown, actor);
    record_charges(sim, actor, skill, cause);
}

void give_charge_back(Sim& sim, ActorSlot actor, SkillId skill, EventId cause) {
    --skill_state(sim, actor, skill).charges_away;
    const Formula& cooldown = sim[skill].cooldown;
    const bool has_a_cooldown =
        !cooldown.is_constant() || cooldown.constant > 0 || skill_state(sim, actor, skill).cooldown > 0;
    has_a_cooldown ? record_charges(sim, actor, skill, cause) : wake_machine_of(sim, actor);
    request_try(sim, actor);
}

Task charge_task(Sim& sim, ActorSlot actor, SkillId skill) {
    return {Work::Charge, actor.index,
            std::uint64_t{static_cast<std::uint32_t>(sim[actor].id)} * limits::assets + index_of(skill)};
}

void start_charge_timer(Sim& sim, ActorSlot actor, SkillState& state, Time wait) {
    start_wait(sim, state.charge, sim[state.skill].clock, wait, charge_task(sim, actor, state.skill));
}

void run_due_charge(Sim& sim, const Timer& timer) {
    const ActorSlot actor{timer.owner};
    SkillState& state = skill_state(sim, actor, static_cast<SkillId>(timer.rank() % limits::assets));
    return_charge(sim, actor, state, state.last_cast);
}

void set_cooldown(Sim& sim, ActorSlot actor, SkillId skill, Time wait, ActorSlot giver, EventId cause) {
    if (wait <= 0 && find_skill_state(sim, actor, skill) == nullptr) return;
    SkillState& state = skill_state(sim, actor, skill);
    const EventId recorded{sim.state.events + 1};  // Where no cast set the wait, the event below is its cause.
    if (state.missing_charges > 0) {
        if (wait <= 0) return return_charge(sim, actor, state, cause);
        start_charge_timer(sim, actor, state, wait);
    } else if (state.charges_away > 0) {
        state.cooldown = std::max(Time{}, wait);
        state.last_cast = recorded;
    } else {
        if (wait <= 0) return;
        state.last_cast = recorded;
        begin_recharging(sim, actor, state, wait, giver);
    }
    record_charges(sim, actor, skill, cause);
}

}  // namespace spellbench::rules
