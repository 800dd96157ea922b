#include "runtime/sim/skills/cast_control.hpp"

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/skills/cast_start.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/lifetimes.hpp"

namespace spellbench::rules {
namespace {

/// Sets each of the cast's first `count` timers to what `retimed` makes of its wait.
void retime_cast(Sim& sim, const Cast& cast, std::size_t count, const auto& retimed) {
    for (const Slot<Timer> timer : sim[cast.timers].first(count)) {
        if (timer) sim.state.schedule.move(timer, sim.now(), std::max(Time{}, retimed(sim.time_until(timer))));
    }
}

void record_new_end(Sim& sim, Slot<Cast> slot, ActorSlot source, Time end_before, EventId cause) {
    attach_notes(sim, record(sim, EventKind::Extended, cause, [&](Event& event) {
                     event.source = sim[source].id;
                     event.target = sim[sim[slot].caster].id;
                     event.skill = sim[slot].skill;
                     event.values[1] = cast_end_time(sim, slot);
                     event.values[2] = event.values[1] - end_before;
                 }));
}

}  // namespace

std::optional<Refusal> aim_cast(Sim& sim, ActorSlot caster, ActorSlot target, std::optional<Vector> point,
                                EventId cause) {
    const Slot<Cast> slot = sim[caster].running_cast;
    if (!slot) return std::nullopt;
    Cast& cast = sim[slot];
    const SkillDef& skill = sim[cast.skill];
    const auto refused = [&](Refusal reason) {
        return refuse(sim, reason, cause, {caster, target, EffectId::None, cast.skill});
    };
    if (const auto refusal = target ? judge_target(sim, {caster, cast.skill, target, cause, point}) : std::nullopt)
        return refused(*refusal);

    const Vector from = position_of(sim, caster);
    const bool follows_target = !point && skill.aim == AimKind::Actor;
    HitContext words{
        Aim{follows_target ? sim[target].id : ActorId::None, point ? *point : position_of(sim, target), from}};
    if (skill.range) {
        EvalScope scope = scope_of(sim, cast, words, cause);
        if (target) scope[Role::Target] = target;
        const Number range = skill_number(sim, SkillField::Range, *skill.range, scope).value;
        const bool is_too_far = length_squared(words.aim->point - from) > squared_reach(range);
        if (is_too_far && follows_target) return refused(Refusal::Range);
        if (is_too_far) words.aim->point = along(from, words.aim->point, range);
    }
    if (target) {
        retain(sim, target);
        release(sim, std::exchange(cast.target, target));
    }
    sim.pool<Aim>().clear(cast.aim);
    cast.aim = sim.pool<Aim>().make_list({&*words.aim, 1});
    turn_toward(sim, caster, words.aim->point);
    return std::nullopt;
}

void release_held_cast(Sim& sim, ActorSlot caster, EventId cause) {
    const Slot<Cast> slot = sim[caster].running_cast;
    if (slot && sim[slot].is_held) release_cast(sim, slot, cause);
}

void delay_cast(Sim& sim, ActorSlot caster, ActorSlot source, TracedValue delay, EventId cause) {
    const Slot<Cast> slot = sim[caster].running_cast;
    if (!slot || delay.value == 0) return;
    const Time end_before = cast_end_time(sim, slot);
    retime_cast(sim, sim[slot], sim[slot].timers.size, [&](Time wait) { return wait + delay.value; });
    TracedMath work(sim);
    work.note(work.named(delay, Meaning::Extension));
    record_new_end(sim, slot, source, end_before, cause);
}

void follow_time_scale(Sim& sim, Slot<Cast> slot) {
    Cast& cast = sim[slot];
    const HitContext words = words_of_cast(sim, cast);
    const TracedValue scale =
        skill_number(sim, SkillField::TimeScale, sim[cast.skill].time_scale, scope_of(sim, cast, words, cast.event));
    const Number old_scale = std::exchange(cast.time_scale, scale.value);
    if (scale.value == old_scale || old_scale == 0) return;
    const auto rescaled = [&](Time wait) { return Arithmetic{}.scale(wait, scale.value, old_scale); };
    const Time end_before = cast.running ? cast_end_time(sim, slot) : Time{};
    // How long it may be held is not scaled.
    retime_cast(sim, cast, cast.timers.size - (cast.is_held ? 1 : 0), rescaled);
    for (Repeat& repeat : sim[cast.repeats])
        repeat.every = std::max(rescaled(repeat.every), repeat.count < 0 ? limits::least_period : Time{});
    if (!cast.running || cast.is_held) return;
    TracedMath work(sim);
    work.note(work.named(scale, Meaning::TimeScale, {.skill = cast.skill}));
    record_new_end(sim, slot, cast.caster, end_before, EventId::None);
}

}  // namespace spellbench::rules
