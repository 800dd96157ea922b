#include "runtime/sim/skills/casts.hpp"

#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/skills/cast_start.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/hits.hpp"
#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/skills/replacements.hpp"
#include "runtime/sim/skills/signals.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/locals.hpp"
#include "runtime/sim/state/references.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

void free_cast_if_done(Sim& sim, Slot<Cast> slot) {
    Cast& cast = sim[slot];
    if (cast.pending != 0) return;
    List<Slot<Cast>>& casts = sim[cast.caster].casts;
    sim[sim[casts].back()].place = cast.place;
    sim.pool<Slot<Cast>>().erase(casts, sim[casts][cast.place]);
    if (sim[cast.skill].follows_its_target) std::erase(sim.state.casts_following_targets, slot);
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
    if ((repeat->count < 0 || repeat->done < repeat->count) && !sim.state.overloaded)
        schedule_cast_item(sim, slot, place, repeat->every);
    return repeat->done - 1;
}

/// Opens the cast's recast window, and settles what becomes of the charges that waited for its end.
void finish_cooldowns(Sim& sim, Slot<Cast> slot, bool was_interrupted, EventId cause) {
    Cast& cast = sim[slot];
    bool has_window = false;
    if (std::exchange(cast.may_open_window, false) && !was_interrupted) {
        const HitContext words = words_of_cast(sim, cast);
        has_window = open_window(sim, cast, scope_of(sim, cast, words, cause));
    }
    if (std::exchange(cast.holds_charge, false)) {
        if (has_window) {
            sim.pool<WaitingCharge>().push(sim.extras(cast.caster).waiting_charges, {cast.asked, cast.skill});
        } else if (cast.owes && sim[cast.skill].cooldown_from == CastMoment::End) {
            give_charge_back(sim, cast.caster, cast.skill, cause);
        } else {
            start_cooldown(sim, cast.caster, cast.skill, cause);
        }
    }
    if (sim[cast.skill].recast) start_waiting_cooldowns(sim, cast.caster, cast.asked, cause);
}

void stop_running(Sim& sim, const Cast& cast, EventId cause) {
    set_running_cast(sim, cast.caster, {});
    withdraw_tags(sim, cast.caster, sim[cast.skill].granted_tags, cause);
    wake_machine_of(sim, cast.caster);
}

void end_cast(Sim& sim, Slot<Cast> slot) {
    const Cast cast = sim[slot];
    const bool was_running = sim[cast.caster].running_cast == slot;
    const EventId ended = record(sim, EventKind::CastEnd, cast.event, cast.caster, cast.target, cast.skill);
    queue_cast_hook(sim, cast, sim[cast.skill].on_end, ended);
    if (was_running) stop_running(sim, cast, ended);
    finish_cooldowns(sim, slot, false, ended);
    free_cast_if_done(sim, slot);
    close_memory(sim, cast, ended);
    settle(sim, cast.caster, ended);
    request_try(sim, cast.caster);
    Action action{
        .source = cast.caster, .target = cast.target, .skill = cast.skill, .cause = ended, .cast = cast.memory};
    if (sim[cast.skill].kind == SkillKind::Attack) {
        fire_on_both(sim, action, ActionPoint::AfterGiveAttack, ActionPoint::AfterReceiveAttack);
    } else {
        fire(sim, action, ActionPoint::AfterSpell, cast.caster);
    }
}

}  // namespace

void queue_cast_hook(Sim& sim, const Cast& cast, const Commands& hook, EventId cause) {
    if (hook.empty()) return;
    const HitContext words = words_of_cast(sim, cast);
    EvalScope scope = scope_of(sim, cast, words, cause);
    if (!cast.target) scope[Role::Target] = cast.caster;
    queue_commands(sim, hook, origin_of(sim, scope));
}

void end_hold(Sim& sim, const Cast& cast) {
    stop_counting(sim, cast.locals);
    if (CastMemory* memory = sim.state.cast_memories.find(cast.memory)) memory->held = elapsed_of(sim, cast.locals);
}

void drop_cast_items(Sim& sim, Slot<Cast> slot, std::size_t first, std::size_t end) {
    Cast& cast = sim[slot];
    for (Slot<Timer>& timer : sim[cast.timers].subspan(first, end - first)) {
        if (timer) --cast.pending;
        sim.cancel(timer);
    }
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
    if (skill.follows_its_target) sim.state.casts_following_targets.push_back(slot);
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
    if (cast.is_held && item.part == CastPart::End) return release_cast(sim, slot, cast.event);
    // Paying is a step of its own, so that `on_cast` runs before the hits of this instant. The timer stays due.
    if (cast.owes && !cast.is_held && cast_end_time(sim, slot) == sim.now()) return pay_at_end(sim, slot);
    drop_cast_items(sim, slot, item.index, item.index + 1);
    if (item.part == CastPart::End) return end_cast(sim, slot);
    if (sim.state.overloaded) return free_cast_if_done(sim, slot);

    const SkillDef& skill = sim[cast.skill];
    if (item.part == CastPart::Hit &&
        waits_for_signal(sim, sim.db().hit_of(cast.skill, item.index - skill.moves.size())))
        return free_cast_if_done(sim, slot);
    HitUse use{.skill = cast.skill, .words = words_of_cast(sim, cast), .cause = cast.event};
    use.context = scope_of(sim, cast, use.words, cast.event);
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
    if (cast.is_held) end_hold(sim, cast);
    queue_cast_hook(sim, cast, sim[cast.skill].on_interrupt, interrupted);
    stop_dash_of(sim, cast, interrupted);
    stop_running(sim, cast, interrupted);
    finish_cooldowns(sim, slot, true, interrupted);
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
        if (sim[slot].is_held) end_hold(sim, sim[slot]);
        if (ends_kept == 0) close_memory(sim, sim[slot], cause);
        drop_cast_items(sim, slot, 0, sim[slot].timers.size - ends_kept);
        free_cast_if_done(sim, slot);
    }
}

}  // namespace spellbench::rules
