#include "runtime/sim/skills/casts.hpp"

#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/hits.hpp"
#include "runtime/sim/skills/places.hpp"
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

CastTimes evaluate_cast_times(Sim& sim, const CastRequest& request, const EvalScope& scope) {
    const SkillDef& skill = sim[request.skill];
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
        const TracedValue base = traced_base(sim, work, request.caster, costs[i].attribute);
        stage_base(sim, request.caster, costs[i].attribute, work.subtract(base, prices[i]));
    }
    propagate(sim, cast);
}

void schedule_whole_cast(Sim& sim, Slot<Cast> slot, const CastTimes& times, const EvalScope& scope) {
    const SkillDef& skill = sim[sim[slot].skill];
    std::size_t place = 0;
    for (const DashDef& move : skill.moves) schedule_cast_item(sim, slot, place++, move.at * times.scale);
    for (std::uint32_t index = 0; index < skill.hits.size(); ++index, ++place) {
        const HitDef& hit = sim.db().catalogue.hits[skill.hits[index]];
        if (hit.repeats()) {
            const auto repeat = read_repeat(sim, hit, scope);
            if (!repeat) continue;
            sim.pool<Repeat>().push(sim[slot].repeats, {index, 0, repeat->count, repeat->every * times.scale});
        }
        schedule_cast_item(sim, slot, place, hit.at * times.scale);
    }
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

void close_memory(Sim& sim, const Cast& cast, EventId cause) {
    if (cast.memory == CastId::None) return;
    sim.state.cast_memories[cast.memory].is_running = false;
    break_ties(sim, tie_key(Holder::Cast, cast.memory), cause);
}

/// Returns which repeat of the hit is due, and schedules the next.
Number take_repeat(Sim& sim, Slot<Cast> slot, std::uint32_t place) {
    const auto repeats = sim[sim[slot].repeats];
    const auto repeat = std::ranges::find(repeats, place - sim[sim[slot].skill].moves.size(), &Repeat::hit);
    if (repeat == repeats.end()) return 0;
    repeat->done += 1;
    if (repeat->done < repeat->count && !sim.state.overloaded) schedule_cast_item(sim, slot, place, repeat->every);
    return repeat->done - 1;
}

/// `cast` must not have been freed yet.
void queue_cast_hook(Sim& sim, const Cast& cast, const Commands& hook, EventId cause) {
    if (hook.empty()) return;
    const HitContext words{cast.aim.size != 0 ? std::optional(sim[cast.aim].front()) : std::nullopt};
    EvalScope scope =
        skill_scope(sim, {cast.caster, cast.skill, cast.target ? cast.target : cast.caster, cause}, cast.level, &words);
    scope.cast = cast.memory;
    queue_commands(sim, hook, origin_of(sim, scope));
}

void stop_running(Sim& sim, const Cast& cast, EventId cause) {
    set_running_cast(sim, cast.caster, {});
    withdraw_tags(sim, cast.caster, sim[cast.skill].granted_tags, cause);
}

void end_cast(Sim& sim, Slot<Cast> slot) {
    const Cast cast = sim[slot];
    const bool was_running = sim[cast.caster].running_cast == slot;
    const EventId ended = record(sim, EventKind::CastEnd, cast.event, cast.caster, cast.target, cast.skill);
    queue_cast_hook(sim, cast, sim[cast.skill].on_end, ended);
    if (was_running) stop_running(sim, cast, ended);
    free_cast_if_done(sim, slot);
    close_memory(sim, cast, ended);
    settle(sim, cast.caster, ended);
    request_try(sim, cast.caster);
    Action action{.source = cast.caster, .target = cast.target, .skill = cast.skill, .cause = ended};
    if (sim[cast.skill].kind == SkillKind::Attack) {
        fire_on_both(sim, action, ActionPoint::AfterGiveAttack, ActionPoint::AfterReceiveAttack);
    } else {
        fire(sim, action, ActionPoint::AfterSpell, cast.caster);
    }
}

/// The event of the reaction or the point at which it was blocked, if it was. A reaction may redirect it.
std::optional<EventId> fire_before_cast(Sim& sim, CastRequest& request) {
    Action action{.source = request.caster, .target = request.target, .skill = request.skill, .cause = request.cause};
    if (sim[request.skill].kind == SkillKind::Attack) {
        fire_on_both(sim, action, ActionPoint::BeforeGiveAttack, ActionPoint::BeforeReceiveAttack);
    } else {
        fire(sim, action, ActionPoint::BeforeSpell, request.caster);
    }
    if (action.was_redirected) {
        request.target = action.target;
        request.point.reset();
    }
    return action.blocked ? std::optional(action.blocked_at) : std::nullopt;
}

void make_way_for_cast(Sim& sim, const CastRequest& request, const HitContext* words) {
    stop_chasing(sim, request.caster);
    if (sim[request.skill].background) return;
    if (sim[request.caster].running_cast) {
        const NotesOnHold notes(sim);
        interrupt_cast(sim, request.caster, request.cause);
        settle(sim, request.caster, request.cause);
    }
    if (words != nullptr || request.target)
        turn_toward(sim, request.caster, words != nullptr ? words->aim->point : position_of(sim, request.target));
}

}  // namespace

std::optional<Refusal> cast_skill(Sim& sim, const CastRequest& request) {
    CastTerms terms(sim);
    if (const auto refusal = judge_cast(sim, request, terms)) {
        return refuse(sim, *refusal, request.cause, {request.caster, request.target, EffectId::None, request.skill});
    }
    return begin_cast(sim, request, terms, false);
}

std::optional<Refusal> begin_cast(Sim& sim, CastRequest request, CastTerms& terms, bool is_root) {
    const ActorSlot first_target = request.target;
    if (const auto blocked = fire_before_cast(sim, request)) {
        return refuse(sim, Refusal::Blocked, *blocked, {request.caster, request.target, EffectId::None, request.skill});
    }
    const SkillDef& skill = sim[request.skill];
    if (request.target != first_target) {
        const auto aim = aim_of(sim, request);
        terms.words = aim ? std::optional(HitContext{aim}) : std::nullopt;
    }
    const EvalScope scope = skill_scope(sim, request, terms.level, terms.aim());
    const CastTimes times = evaluate_cast_times(sim, request, scope);
    make_way_for_cast(sim, request, terms.aim());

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

    const std::uint64_t serial = ++sim.state.casts;
    const bool needs_memory = skill.remembers_picks || sim.db().uses.casts;
    const Slot<Cast> slot =
        add_cast(sim, {.skill = request.skill,
                       .caster = request.caster,
                       .target = request.target,
                       .serial = serial,
                       .event = began,
                       .began = sim.now(),
                       .level = terms.level,
                       .time_scale = times.scale,
                       .guards = sim.pool<ReactionGuard>().make_list(active_guards(sim)),
                       .aim = terms.words ? sim.pool<Aim>().make_list({&*terms.words->aim, 1}) : List<Aim>{},
                       .memory = needs_memory ? CastId{serial} : CastId::None});
    schedule_whole_cast(sim, slot, times, scope);
    if (!skill.background) {
        set_running_cast(sim, request.caster, slot);
        sim[request.caster].unsettled = true;
        grant_tags(sim, request.caster, skill.granted_tags, began);
    }
    queue_cast_hook(sim, sim[slot], skill.on_cast, began);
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
    if (part == CastPart::End && cast.memory != CastId::None) sim.state.cast_memories[cast.memory].is_running = true;
    const CastItem item{cast.serial, part, static_cast<std::uint32_t>(place)};
    sim[cast.timers][place] = sim.set_timer(delay, {Work::CastItem, slot.index, item.rank()});
    ++cast.pending;
}

void run_due_cast_item(Sim& sim, const Timer& timer) {
    const Slot<Cast> slot{timer.owner};
    const CastItem item = CastItem::of_rank(timer.rank());
    // What the step does may interrupt this very cast, so it works on a copy and is done with the original first.
    const Cast cast = sim[slot];
    if (cast.began == sim.now()) activate_guards(sim, sim[cast.guards]);
    drop_cast_items(sim, slot, item.index, item.index + 1);
    if (item.part == CastPart::End) return end_cast(sim, slot);
    if (sim.state.overloaded) return free_cast_if_done(sim, slot);

    const SkillDef& skill = sim[cast.skill];
    HitUse use{.skill = cast.skill,
               .context = skill_scope(sim, {cast.caster, cast.skill, cast.target}, cast.level),
               .cause = cast.event};
    use.context.cast = cast.memory;
    if (cast.aim.size != 0) use.words.aim = sim[cast.aim].front();
    if (item.part == CastPart::Hit && cast.repeats.size != 0) use.words.repeat = take_repeat(sim, slot, item.index);
    free_cast_if_done(sim, slot);
    if (item.part == CastPart::Move) return start_dash(sim, cast, skill.moves[item.index], use.scope());

    use.index = item.index - static_cast<std::uint32_t>(skill.moves.size());
    use.entry.index = skill.hits[use.index];
    const std::uint64_t serial = use.words.repeat == 0 ? cast.serial : 0;
    launch_hit(sim, use, serial);
}

Time cast_end_time(Sim& sim, Slot<Cast> running) { return sim[sim[sim[running].timers].back()].due; }

void interrupt_cast(Sim& sim, ActorSlot caster, EventId cause) {
    const Slot<Cast> slot = sim[caster].running_cast;
    if (!slot) return;
    const Cast& cast = sim[slot];
    const EventId interrupted = record(sim, EventKind::Interrupted, cause, caster, cast.target, cast.skill);
    attach_notes(sim, interrupted);
    queue_cast_hook(sim, cast, sim[cast.skill].on_interrupt, interrupted);
    stop_dash_of(sim, cast, interrupted);
    stop_running(sim, cast, interrupted);
    close_memory(sim, cast, interrupted);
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

void drop_pending_casts(Sim& sim, ActorSlot caster, EventId cause) {
    set_running_cast(sim, caster, {});
    const std::size_t ends_kept = sim[caster].present ? 1 : 0;
    for (std::size_t i = sim[caster].casts.size; i-- > 0;) {
        const Slot<Cast> slot = sim[sim[caster].casts][i];
        if (ends_kept == 0) close_memory(sim, sim[slot], cause);
        drop_cast_items(sim, slot, 0, sim[slot].timers.size - ends_kept);
        free_cast_if_done(sim, slot);
    }
}

}  // namespace spellbench::rules
