#include "runtime/sim/skills/hits.hpp"

#include "runtime/sim/actions/damage.hpp"
#include "runtime/sim/actions/healing.hpp"
#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/picking.hpp"
#include "runtime/sim/skills/skill_numbers.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/references.hpp"

namespace spellbench::rules {
namespace {

Picking picking_of(Sim& sim, const HitDef& hit, const EvalScope& scope) {
    Picking picking = hit.picking;
    if (picking.area) picking.area->radius = skill_number(sim, SkillNumber::Radius, picking.area->radius, scope).value;
    picking.max_targets = skill_count(sim, SkillNumber::MaxTargets, picking.max_targets, scope);
    return picking;
}

/// False if a stage cancelled its damage, which ends the hit for that target.
bool deliver(Sim& sim, const Flight& flight, std::span<const Number> source_capture, const Action& action) {
    const HitDef& hit = sim[flight.skill].hits[flight.hit];
    EvalScope scope = skill_scope(sim, {flight.source, flight.skill, action.target, action.cause}, flight.level);
    scope.captured = source_capture.data();
    scope.source_captured = flight.launch;
    if (hit.damage) {
        const TracedValue amount = skill_number(sim, SkillNumber::Damage, hit.damage->amount, scope);
        if (deal_damage(sim, action, amount, hit.damage->type) == DamageResult::Cancelled) return false;
    }
    if (hit.heal) heal(sim, action, skill_number(sim, SkillNumber::Heal, hit.heal->amount, scope));
    for (const EffectId effect : hit.effects) {
        apply_effect(sim, {.effect = effect,
                           .source = flight.source,
                           .target = action.target,
                           .level = flight.level,
                           .source_capture = scope.captured,
                           .source_captured = flight.launch,
                           .skill = flight.skill,
                           .origin = flight.skill,
                           .cause = action.cause});
    }
    return true;
}

void land_on(Sim& sim, const Flight& flight, std::span<const Number> source_capture, ActorSlot target) {
    const EventId hit = record(sim, EventKind::Hit, flight.launch, [&](Event& event) {
        event.source = sim[flight.source].id;
        event.target = sim[target].id;
        event.skill = flight.skill;
        event.item = flight.hit;
    });
    Action action{
        .source = flight.source, .target = target, .skill = flight.skill, .origin = flight.skill, .cause = hit};
    const bool is_attack = sim[flight.skill].kind == SkillKind::Attack;
    if (is_attack)
        fire_on_both(sim, action, ActionPoint::BeforeGiveAttackEffect, ActionPoint::BeforeReceiveAttackEffect);
    if (action.blocked) {
        record_block(sim, action);
    } else if (deliver(sim, flight, source_capture, action) && is_attack) {
        fire_on_both(sim, action, ActionPoint::AfterGiveAttackEffect, ActionPoint::AfterReceiveAttackEffect);
    }
}

void land_hit(Sim& sim, const Flight& flight, std::span<const Number> source_capture,
              std::span<const ActorSlot> targets) {
    for (const ActorSlot target : targets) {
        if (sim[target].alive) land_on(sim, flight, source_capture, target);
    }
}

}  // namespace

void launch_hit(Sim& sim, const Cast& cast, std::uint32_t hit) {
    const HitDef& definition = sim[cast.skill].hits[hit];
    const EvalScope scope = skill_scope(sim, {cast.caster, cast.skill, cast.target, cast.event}, cast.level);
    const Picked picked =
        pick(sim, picking_of(sim, definition, scope), cast.caster, cast.target, definition.when, scope, Role::Target);
    const EventId launch = record(sim, EventKind::Launch, cast.event, [&](Event& event) {
        event.source = sim[cast.caster].id;
        event.target = sim.id_of(cast.target);
        event.skill = cast.skill;
        event.item = hit;
        event.values[0] = picked.centre.x;
        event.values[1] = picked.centre.z;
        event.values[2] = sim[cast.caster].facing;
    });
    if (const auto& cue = definition.cue) {
        record_text(sim, EventKind::Cue, launch, cast.caster, cast.target, cue->symbol, cue->text);
    }
    const Time travel = skill_number(sim, SkillNumber::Travel, definition.travel, scope).value;
    if (picked.actors.empty()) return;

    auto source_capture = sim.scratch.borrow<Number>();
    capture_all(sim, cast.caster, source_capture);
    Flight flight{.skill = cast.skill, .hit = hit, .source = cast.caster, .level = cast.level, .launch = launch};
    if (travel <= 0) return land_hit(sim, flight, source_capture, picked.actors);
    flight.cast_serial = cast.serial;
    flight.lands = sim.now() + travel;
    flight.targets = sim.pool<ActorSlot>().make_list(picked.actors);
    flight.source_capture = sim.pool<Number>().make_list(source_capture);
    start_flight(sim, flight);
}

void start_flight(Sim& sim, Flight flight) {
    retain_references(sim, flight);
    const CastItem item{flight.cast_serial, CastPart::Landing, flight.hit};
    sim.set_timer(flight.lands - sim.now(), {Work::Landing, sim.pool<Flight>().add(flight).index, item.rank()});
}

std::vector<Slot<Flight>> flights_by_launch(Sim& sim) {
    std::vector<Slot<Flight>> flights;
    sim.state.schedule.for_each([&](const Timer& timer) {
        if (timer.work == Work::Landing) flights.push_back({timer.owner});
    });
    std::ranges::sort(flights, {}, [&](Slot<Flight> flight) { return sim[flight].launch; });
    return flights;
}

void run_due_landing(Sim& sim, Slot<Timer> timer) {
    const Slot<Flight> slot{sim[timer].owner};
    sim.cancel(timer);
    Flight flight = sim[slot];
    auto targets = sim.scratch.borrow<ActorSlot>();
    auto source_capture = sim.scratch.borrow<Number>();
    targets.assign(sim[flight.targets].begin(), sim[flight.targets].end());
    source_capture.assign(sim[flight.source_capture].begin(), sim[flight.source_capture].end());
    release_references(sim, flight);
    sim.pool<Flight>().release(slot);
    if (!sim.state.overloaded) land_hit(sim, flight, source_capture, targets);
}

}  // namespace spellbench::rules
