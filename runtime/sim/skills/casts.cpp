#include "runtime/sim/skills/casts.hpp"

#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/hits.hpp"
#include "runtime/sim/skills/skill_numbers.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/references.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

struct CastTimes {
    Time duration, cooldown;
    Number scale;
};

CastTimes evaluate_cast_times(Sim& sim, const CastRequest& request, Number level) {
    const SkillDef& skill = sim[request.skill];
    const EvalScope scope = skill_scope(sim, request, level);
    TracedMath work(sim);
    const Subject subject{.skill = request.skill};
    const TracedValue cooldown = skill_number(sim, SkillNumber::Cooldown, skill.cooldown, scope);
    TracedValue duration = skill_number(sim, SkillNumber::Duration, skill.duration, scope);
    const TracedValue scale = skill_number(sim, SkillNumber::TimeScale, skill.time_scale, scope);
    if (scale.value != 1) duration = work.multiply(duration, work.named(scale, Meaning::TimeScale, subject));
    work.report_overflow(request.cause, skill.id);
    work.note(work.named(duration, Meaning::Duration, subject));
    work.note(work.named(cooldown, Meaning::Cooldown, subject));
    return {duration.value, cooldown.value, scale.value};
}

void pay_costs(Sim& sim, const CastRequest& request, std::span<const TracedValue> prices, EventId cast) {
    const auto& costs = sim[request.skill].cost;
    TracedMath work(sim);
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const TracedValue base = base_figure(sim, work, request.caster, costs[i].attribute);
        stage_base(sim, request.caster, costs[i].attribute, work.subtract(base, prices[i]));
    }
    propagate(sim, cast);
}

void schedule_whole_cast(Sim& sim, Slot<Cast> slot, const CastTimes& times) {
    const SkillDef& skill = sim[sim[slot].skill];
    std::size_t place = 0;
    for (const DashDef& move : skill.moves) schedule_cast_item(sim, slot, place++, move.at * times.scale);
    for (const HitDef& hit : skill.hits) schedule_cast_item(sim, slot, place++, hit.at * times.scale);
    schedule_cast_item(sim, slot, place, times.duration);
}

void drop_cast_items(Sim& sim, Slot<Cast> slot, std::size_t first, std::size_t end) {
    Cast& cast = sim[slot];
    for (Slot<Timer>& timer : sim[cast.timers].subspan(first, end - first)) {
        if (timer) --cast.pending;
        sim.cancel(timer);
    }
}

void free_cast_if_done(Sim& sim, Slot<Cast> slot) {
    Cast& cast = sim[slot];
    if (cast.pending != 0) return;
    List<Slot<Cast>>& casts = sim[cast.caster].casts;
    sim[sim[casts].back()].place = cast.place;
    sim.pool<Slot<Cast>>().erase(casts, sim[casts][cast.place]);
    release_references(sim, cast);
    sim.pool<Cast>().release(slot);
}

void stop_running(Sim& sim, const Cast& cast, EventId cause) {
    set_running_cast(sim, cast.caster, {});
    withdraw_tags(sim, cast.caster, sim[cast.skill].granted_tags, cause);
}

void end_cast(Sim& sim, const Cast& cast, bool was_running) {
    const EventId ended = record(sim, EventKind::CastEnd, cast.event, cast.caster, cast.target, cast.skill);
    if (was_running) stop_running(sim, cast, ended);
    settle(sim, cast.caster, ended);
    request_try(sim, cast.caster);
    Action action{.source = cast.caster, .target = cast.target, .skill = cast.skill, .cause = ended};
    if (sim[cast.skill].kind == SkillKind::Attack) {
        fire_on_both(sim, action, ActionPoint::AfterGiveAttack, ActionPoint::AfterReceiveAttack);
    } else {
        fire(sim, action, ActionPoint::AfterSpell, cast.caster);
    }
}

/// The event of the reaction or the point at which it was blocked, if it was.
std::optional<EventId> fire_before_cast(Sim& sim, const CastRequest& request) {
    Action action{.source = request.caster, .target = request.target, .skill = request.skill, .cause = request.cause};
    if (sim[request.skill].kind == SkillKind::Attack) {
        fire_on_both(sim, action, ActionPoint::BeforeGiveAttack, ActionPoint::BeforeReceiveAttack);
    } else {
        fire(sim, action, ActionPoint::BeforeSpell, request.caster);
    }
    return action.blocked ? std::optional(action.blocked_at) : std::nullopt;
}

void make_way_for_cast(Sim& sim, const CastRequest& request) {
    stop_chasing(sim, request.caster);
    if (sim[request.skill].background) return;
    if (sim[request.caster].running_cast) {
        const NotesOnHold notes(sim);
        interrupt_cast(sim, request.caster, request.cause);
        settle(sim, request.caster, request.cause);
    }
    if (request.target) turn_toward(sim, request.caster, position_of(sim, request.target));
}

}  // namespace

std::optional<Refusal> cast_skill(Sim& sim, const CastRequest& request) {
    CastTerms terms(sim);
    if (const auto refusal = judge_cast(sim, request, terms)) {
        return refuse(sim, *refusal, request.cause, {request.caster, request.target, EffectId::None, request.skill});
    }
    return begin_cast(sim, request, terms, false);
}

std::optional<Refusal> begin_cast(Sim& sim, const CastRequest& request, const CastTerms& terms, bool is_root) {
    if (const auto blocked = fire_before_cast(sim, request)) {
        return refuse(sim, Refusal::Blocked, *blocked, {request.caster, request.target, EffectId::None, request.skill});
    }
    const SkillDef& skill = sim[request.skill];
    const CastTimes times = evaluate_cast_times(sim, request, terms.level);
    make_way_for_cast(sim, request);

    if (is_root) start_new_root(sim);
    const EventId began = record(sim, EventKind::Cast, is_root ? EventId::None : request.cause, [&](Event& event) {
        event.source = sim[request.caster].id;
        event.target = sim.id_of(request.target);
        event.skill = request.skill;
        event.values[0] = times.duration;
    });
    attach_notes(sim, began);
    pay_costs(sim, request, terms.costs, began);
    spend_charge(sim, request.caster, request.skill, times.cooldown, began);

    const Slot<Cast> slot = add_cast(sim, {.skill = request.skill,
                                           .caster = request.caster,
                                           .target = request.target,
                                           .serial = ++sim.state.casts,
                                           .event = began,
                                           .began = sim.now(),
                                           .level = terms.level,
                                           .time_scale = times.scale,
                                           .guards = sim.pool<ReactionGuard>().make_list(marks_in_hand(sim))});
    schedule_whole_cast(sim, slot, times);
    if (!skill.background) {
        set_running_cast(sim, request.caster, slot);
        sim[request.caster].unsettled = true;
        grant_tags(sim, request.caster, skill.granted_tags, began);
    }
    settle(sim, request.caster, began);
    return std::nullopt;
}

Slot<Cast> add_cast(Sim& sim, Cast cast) {
    const SkillDef& skill = sim[cast.skill];
    const auto item_count = static_cast<std::uint32_t>(skill.moves.size() + skill.hits.size() + 1);
    cast.timers = {sim.pool<Slot<Timer>>().allocate(item_count), item_count};
    std::ranges::fill(sim[cast.timers], Slot<Timer>{});
    cast.place = sim[cast.caster].casts.size;
    retain_references(sim, cast);
    const Slot<Cast> slot = sim.pool<Cast>().add(cast);
    sim.pool<Slot<Cast>>().push(sim[cast.caster].casts, slot);
    return slot;
}

void set_running_cast(Sim& sim, ActorSlot caster, Slot<Cast> cast) {
    if (const Slot<Cast> before = std::exchange(sim[caster].running_cast, cast)) sim[before].running = false;
    if (cast) sim[cast].running = true;
}

void schedule_cast_item(Sim& sim, Slot<Cast> slot, std::size_t place, Time delay) {
    Cast& cast = sim[slot];
    CastPart part = place < sim[cast.skill].moves.size() ? CastPart::Move : CastPart::Hit;
    if (place + 1 == cast.timers.size) part = CastPart::End;
    const CastItem item{cast.serial, part, static_cast<std::uint32_t>(place)};
    sim[cast.timers][place] = sim.set_timer(delay, {Work::CastItem, slot.index, item.rank()});
    ++cast.pending;
}

void run_due_cast_item(Sim& sim, const Timer& timer) {
    const Slot<Cast> slot{timer.owner};
    const CastItem item = CastItem::of_rank(timer.rank());
    // What the step does may interrupt this very cast, so it works on a copy and is done with the original first.
    const Cast cast = sim[slot];
    if (cast.began == sim.now()) take_marks_in_hand(sim, sim[cast.guards]);
    drop_cast_items(sim, slot, item.index, item.index + 1);
    free_cast_if_done(sim, slot);

    const SkillDef& skill = sim[cast.skill];
    if (item.part == CastPart::End) {
        end_cast(sim, cast, sim[cast.caster].running_cast == slot);
    } else if (sim.state.overloaded) {
        return;
    } else if (item.part == CastPart::Move) {
        start_dash(sim, cast, skill.moves[item.index]);
    } else {
        launch_hit(sim, cast, item.index - static_cast<std::uint32_t>(skill.moves.size()));
    }
}

Time cast_end_time(Sim& sim, Slot<Cast> running) { return sim[sim[sim[running].timers].back()].due; }

void interrupt_cast(Sim& sim, ActorSlot caster, EventId cause) {
    const Slot<Cast> slot = sim[caster].running_cast;
    if (!slot) return;
    const Cast& cast = sim[slot];
    const EventId interrupted = record(sim, EventKind::Interrupted, cause, caster, cast.target, cast.skill);
    attach_notes(sim, interrupted);
    stop_dash_of(sim, cast, interrupted);
    stop_running(sim, cast, interrupted);
    drop_cast_items(sim, slot, 0, cast.timers.size);
    free_cast_if_done(sim, slot);
    request_try(sim, caster);
}

void interrupt_if_forbidden(Sim& sim, ActorSlot caster, EventId cause) {
    const Slot<Cast> running = sim[caster].running_cast;
    if (!running) return;
    const SkillDef& skill = sim[sim[running].skill];
    if (is_forbidden(sim, caster, skill, skill.granted_tags)) interrupt_cast(sim, caster, cause);
}

void drop_pending_casts(Sim& sim, ActorSlot caster) {
    set_running_cast(sim, caster, {});
    const std::size_t ends_kept = sim[caster].present ? 1 : 0;
    for (std::size_t i = sim[caster].casts.size; i-- > 0;) {
        const Slot<Cast> slot = sim[sim[caster].casts][i];
        drop_cast_items(sim, slot, 0, sim[slot].timers.size - ends_kept);
        free_cast_if_done(sim, slot);
    }
}

}  // namespace spellbench::rules
