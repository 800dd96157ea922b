#include "runtime/sim/skills/charges.hpp"

#include "runtime/core/limits.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/skills/readiness.hpp"
#include "runtime/sim/skills/skill_numbers.hpp"
#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {
namespace {

static_assert(limits::assets < (std::uint64_t{1} << Timer::rank_bits) / UINT32_MAX, "a charge's rank must fit");

void record_charges(Sim& sim, ActorSlot actor, SkillId skill, EventId cause) {
    record(sim, EventKind::Cooldown, cause, [&](Event& event) {
        event.source = sim[actor].id;
        event.skill = skill;
        event.item = charges_left(sim, actor, skill);
        event.values[0] = sim.now() + cooldown_left(sim, actor, skill);
    });
    wake_machine_of(sim, actor);
}

void return_charge(Sim& sim, ActorSlot actor, SkillState& state, EventId cause) {
    state.missing_charges = std::min(state.missing_charges, std::max(1U, most_charges(sim, actor, state.skill)));
    if (--state.missing_charges > 0) {
        start_charge_timer(sim, actor, state, state.cooldown);
    } else {
        sim.cancel(state.charge);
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
    const EvalScope scope = skill_scope(sim, {actor, skill}, level_for_reading(sim, actor, skill));
    return as_count(try_evaluate(sim, charges, scope).traced.value);
}

std::uint32_t charges_left(Sim& sim, ActorSlot actor, SkillId skill) {
    const SkillState* state = find_skill_state(sim, actor, skill);
    const Formula& charges = sim[skill].charges;
    const std::uint32_t most = charges.is_constant() ? as_count(charges.constant) : most_charges(sim, actor, skill);
    return most - std::min(most, state != nullptr ? state->missing_charges : 0);
}

Time cooldown_left(Sim& sim, ActorSlot actor, SkillId skill) {
    const SkillState* state = find_skill_state(sim, actor, skill);
    return state != nullptr && state->charge ? sim.time_until(state->charge) : Time{};
}

void spend_charge(Sim& sim, ActorSlot actor, SkillId skill, Time cooldown, EventId cast) {
    if (cooldown == 0 && find_skill_state(sim, actor, skill) == nullptr) return;
    SkillState& state = skill_state(sim, actor, skill);
    state.cooldown = cooldown;
    if (cooldown == 0) return;
    state.last_cast = cast;
    if (state.missing_charges++ == 0) start_charge_timer(sim, actor, state, cooldown);
    record_charges(sim, actor, skill, cast);
}

void start_charge_timer(Sim& sim, ActorSlot actor, SkillState& state, Time wait) {
    const std::uint64_t rank =
        std::uint64_t{static_cast<std::uint32_t>(sim[actor].id)} * limits::assets + index_of(state.skill);
    sim.reset_timer(state.charge, wait, {Work::Charge, actor.index, rank});
}

void run_due_charge(Sim& sim, const Timer& timer) {
    const ActorSlot actor{timer.owner};
    SkillState& state = skill_state(sim, actor, static_cast<SkillId>(timer.rank() % limits::assets));
    return_charge(sim, actor, state, state.last_cast);
}

void set_cooldown(Sim& sim, ActorSlot actor, SkillId skill, Time wait, EventId cause) {
    SkillState* state = find_skill_state(sim, actor, skill);
    if (state == nullptr || state->missing_charges == 0) return;
    if (wait <= 0) {
        return_charge(sim, actor, *state, cause);
    } else {
        start_charge_timer(sim, actor, *state, wait);
        record_charges(sim, actor, skill, cause);
    }
}

}  // namespace spellbench::rules
