#include "runtime/sim/skills/cast_start.hpp"

#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/hits.hpp"
#include "runtime/sim/skills/replacements.hpp"
#include "runtime/sim/skills/shared_cooldowns.hpp"
#include "runtime/sim/skills/signals.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/locals.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

struct CastTimes {
    Time duration, cooldown;  ///< For the press of a held cast, the duration is how long it is held at most.
    Number scale;
};

/// `hold_for` is set for the press of a held cast.
CastTimes evaluate_cast_times(Sim& sim, const EvalScope& scope, std::optional<Time> hold_for = {}) {
    const SkillDef& skill = sim[scope.origin];
    TracedMath work(sim);
    const Subject subject{.skill = scope.origin};
    const TracedValue cooldown = skill_number(sim, SkillField::Cooldown, skill.cooldown, scope);
    TracedValue duration =
        hold_for ? work.at_most(work.not_negative(evaluate(sim, *skill.max_hold, scope)), work.given(*hold_for))
                 : skill_number(sim, SkillField::Duration, skill.duration, scope);
    if (skill.background) duration = work.given(0);
    const TracedValue scale = skill_number(sim, SkillField::TimeScale, skill.time_scale, scope);
    if (scale.value != 1 && !hold_for)
        duration = work.multiply(duration, work.named(scale, Meaning::TimeScale, subject));
    work.report_overflow(scope.cause, skill.id);
    work.note(work.named(duration, hold_for ? Meaning::MaxHold : Meaning::Duration, subject));
    if (!hold_for) work.note(work.named(cooldown, Meaning::Cooldown, subject));
    return {duration.value, cooldown.value, scale.value};
}

void pay_costs(Sim& sim, ActorSlot caster, SkillId skill, std::span<const TracedValue> prices, EventId cast) {
    const auto& costs = sim[skill].cost;
    TracedMath work(sim);
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const TracedValue base = traced_base(sim, work, caster, costs[i].attribute);
        stage_base(sim, caster, costs[i].attribute, work.subtract(base, prices[i]));
    }
    propagate(sim, cast);
}

/// While it is held, only its `while_held` hits and its release; otherwise all the rest.
void schedule_cast(Sim& sim, Slot<Cast> slot, const CastTimes& times, EvalScope scope) {
    const SkillDef& skill = sim[sim[slot].skill];
    const bool is_held = sim[slot].is_held;
    for (std::size_t place = 0; place < skill.moves.size() && !is_held; ++place)
        schedule_cast_item(sim, slot, place, skill.moves[place].at * times.scale);
    for (std::uint32_t index = 0; index < skill.hits.size(); ++index) {
        const HitDef& hit = sim.db().catalogue.hits[skill.hits[index]];
        if (hit.while_held != is_held) continue;
        if (hit.repeats() || has_skill_modifiers(sim, sim[slot].caster)) {
            const ActionTags tags{.skill = sim[slot].skill, .counts_only_for = true, .hit = &hit};
            scope.action = &tags;
            const auto repeat = read_repeat(sim, hit, scope, is_held);
            if (!repeat) continue;
            const Time every = std::max(repeat->every * times.scale, repeat->count < 0 ? limits::least_period : Time{});
            sim.pool<Repeat>().push(sim[slot].repeats, {index, 0, repeat->count, every});
        }
        const Time at = hit.at * times.scale;
        schedule_cast_item(sim, slot, skill.moves.size() + index,
                           waits_for_signal(sim, hit) ? wait_for_signal(at, times.duration) : at);
    }
    schedule_cast_item(sim, slot, skill.moves.size() + skill.hits.size(), times.duration);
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

/// A recast puts its own data into the locals of the cast before it, and goes on with those.
LocalsId share_locals(Sim& sim, const CastRequest& request, LocalsId own) {
    const RecastWindow* window = window_of(sim, request);
    if (window == nullptr || window->locals == LocalsId::None) return own;
    for (const DataDef& datum : sim[request.skill].own.data)
        put_datum(sim, window->locals, {datum.name.symbol, *find_datum(sim, own, datum.name.symbol)});
    return window->locals;
}

void note_cast_begun(Sim& sim, ActorSlot caster, SkillId skill) {
    ActorExtras& extras = sim.extras(caster);
    extras.has_cast = true;
    auto last_casts = sim[extras.last_casts];
    const auto earlier = std::ranges::find(last_casts, skill, &LastCast::skill);
    if (earlier == last_casts.end())
        return static_cast<void>(sim.pool<LastCast>().push(extras.last_casts, {skill, sim.now()}));
    std::shift_left(earlier, last_casts.end(), 1);
    last_casts.back() = {skill, sim.now()};
}

EventId record_cast(Sim& sim, EventKind kind, const CastRequest& request, Time duration) {
    const EventId recorded = record(sim, kind, request.cause, [&](Event& event) {
        event.source = sim[request.caster].id;
        event.target = sim.id_of(request.target);
        event.skill = request.skill;
        event.values[0] = duration;
    });
    attach_notes(sim, recorded);
    return recorded;
}

/// Pays what is due at the start, and returns the cast's record with all that it still owes.
Cast pay_to_begin(Sim& sim, const CastRequest& request, const CastTerms& terms, Time cooldown, EventId began) {
    const SkillDef& skill = sim[request.skill];
    Cast cast{.skill = request.skill,
              .caster = request.caster,
              .target = request.target,
              .event = began,
              .began = sim.now(),
              .level = terms.level,
              .locals = terms.locals,
              .asked = request.learned(),
              .is_held = skill.max_hold.has_value(),
              .owes = skill.pay_at == CastMoment::End,
              .holds_charge = terms.needs_charge && (skill.max_hold || skill.cooldown_from == CastMoment::End),
              .may_open_window = skill.recast && !is_own_recast(sim, request)};
    if (cast.owes) {
        for (const TracedValue price : terms.costs) sim.pool<Number>().push(cast.unpaid, price.value);
    } else {
        pay_costs(sim, request.caster, request.skill, terms.costs, began);
    }
    if (terms.needs_charge)
        (cast.holds_charge ? take_charge_away : spend_charge)(sim, request.caster, request.skill, cooldown, began);
    return cast;
}

}  // namespace

std::optional<Refusal> cast_skill(Sim& sim, const CastRequest& asked) {
    const CastRequest request = with_replacements(sim, asked);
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
    EvalScope scope = skill_scope(sim, request, terms.level, terms.aim());
    scope.locals = terms.locals = share_locals(sim, request, terms.locals);
    if (skill.max_hold) sim.state.locals[terms.locals].began = sim.now();
    const CastTimes times =
        evaluate_cast_times(sim, scope, skill.max_hold ? std::optional(request.hold_for) : std::nullopt);
    make_way_for_cast(sim, request, terms.aim());

    if (is_root) {
        start_new_root(sim);
        request.cause = EventId::None;
    }
    const EventId began = record_cast(sim, EventKind::Cast, request, times.duration);
    note_cast_begun(sim, request.caster, request.skill);
    Cast cast = pay_to_begin(sim, request, terms, times.cooldown, began);
    start_shared_cooldowns(sim, request.skill, scope, began);

    cast.serial = ++sim.state.casts;
    cast.time_scale = times.scale;
    cast.guards = sim.pool<ReactionGuard>().make_list(active_guards(sim));
    if (terms.words) cast.aim = sim.pool<Aim>().make_list({&*terms.words->aim, 1});
    if (skill.remembers_picks || sim.db().uses.casts || (skill.max_hold && skill.recast))
        cast.memory = CastId{cast.serial};
    const Slot<Cast> slot = add_cast(sim, cast);
    schedule_cast(sim, slot, times, scope);
    use_window(sim, request, began);
    if (!skill.background) {
        set_running_cast(sim, request.caster, slot);
        sim[request.caster].unsettled = true;
        grant_tags(sim, request.caster, skill.granted_tags, began);
        wake_machine_of(sim, request.caster);
    }
    if (!cast.owes) queue_cast_hook(sim, sim[slot], skill.on_cast, began);
    settle(sim, request.caster, began);
    return std::nullopt;
}

void release_cast(Sim& sim, Slot<Cast> slot, EventId cause) {
    Cast& cast = sim[slot];
    end_hold(sim, cast);
    cast.is_held = false;
    drop_cast_items(sim, slot, 0, cast.timers.size);
    sim.pool<Repeat>().clear(cast.repeats);

    const HitContext words = words_of_cast(sim, cast);
    const EvalScope scope = scope_of(sim, cast, words, cause);
    const CastTimes times = evaluate_cast_times(sim, scope);
    const EventId released =
        record_cast(sim, EventKind::Release, {cast.caster, cast.skill, cast.target, cause}, times.duration);
    cast.time_scale = times.scale;
    schedule_cast(sim, slot, times, scope);
    if (!cast.holds_charge) return;
    // Otherwise `set_cooldown` has changed it during the hold.
    if (SkillState& state = skill_state(sim, cast.caster, cast.skill); state.last_cast == cast.event)
        state.cooldown = times.cooldown;
    if (sim[cast.skill].cooldown_from == CastMoment::End) return;
    cast.holds_charge = false;
    start_cooldown(sim, cast.caster, cast.skill, released);
}

void pay_at_end(Sim& sim, Slot<Cast> slot) {
    Cast& cast = sim[slot];
    const ActorSlot caster = cast.caster;
    TracedMath work(sim);
    auto prices = sim.scratch.borrow<TracedValue>();
    bool affordable = true;
    for (const Number price : sim[cast.unpaid]) {
        const std::size_t place = prices.size();
        const Subject subject{.actor = sim[caster].id,
                              .attribute = sim[cast.skill].cost[place].attribute,
                              .skill = cast.skill,
                              .as_of = cast.event};
        prices.push_back(work.note(work.given(price, Meaning::Cost, subject)));
        if (!can_afford(sim, caster, cast.skill, place, price)) affordable = false;
    }
    if (!affordable && cast.running) {
        interrupt_cast(sim, caster, cast.event);
        return settle(sim, caster, sim.last_event());
    }
    drop_notes(sim);
    cast.owes = false;
    sim.pool<Number>().clear(cast.unpaid);
    pay_costs(sim, caster, cast.skill, prices, cast.event);
    queue_cast_hook(sim, cast, sim[cast.skill].on_cast, cast.event);
}

}  // namespace spellbench::rules
