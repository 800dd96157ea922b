#include "runtime/sim/actors/summons.hpp"

#include <algorithm>

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

/// Corpses go before the living, and the oldest of either first.
void keep_to_summon_limit(Sim& sim, ActorSlot newest, std::uint32_t limit) {
    auto others = sim.scratch.borrow<ActorSlot>();
    for (const Tied& each : still_tied(sim, tie_key(Holder::Summoner, sim[sim[newest].summoner].id))) {
        const ActorSlot other{each.slot};
        if (other != newest && sim[other].definition == sim[newest].definition) others.push_back(other);
    }
    if (others.size() < limit) return;
    std::ranges::sort(others, {}, [&](ActorSlot other) { return std::pair(sim[other].alive, sim[other].id); });
    others.resize(others.size() - (limit - 1));
    for (const ActorSlot other : others) despawn(sim, other, sim[newest].spawned);
}

}  // namespace

std::optional<Refusal> summon(Sim& sim, const Command& command, ActorSlot source, const CommandContext& origin) {
    const EndsWith ends_with = command.ends_with.value_or(sim[source].alive ? EndsWith::Source : EndsWith::Nothing);
    const TieKey holder = tie_for(sim, ends_with, origin.context.cast, origin.context.parent, source);
    if (!holder_lasts(sim, holder)) return std::nullopt;
    static const Formula one = Number(1);
    const std::uint32_t count =
        skill_count(sim, SkillField::Summons, command.count ? *command.count : one, scope_of(sim, origin));
    const std::uint32_t limit =
        command.limit ? as_count(evaluate(sim, *command.limit, scope_of(sim, origin)).value) : UINT32_MAX;
    const ActorEntry asset{0, command.entry};
    // A copy, as each new name may move the pool that holds the team's.
    const std::string& team = sim.scratch.summon_team.assign(team_name_of(sim, sim[source]));
    static const PlaceDef at_the_source;

    ActorSlot newest;
    for (std::uint32_t index = 0; index < count && limit > 0; ++index) {
        EvalScope scope = scope_of(sim, origin);
        scope.pick_count = count;
        scope.pick_index = index;
        const auto place = locate(sim, command.position ? *command.position : at_the_source, scope, source);
        if (!place) return refuse(sim, Refusal::NoActor, origin.cause, {});
        StartingValues& attributes = sim.scratch.summon_attributes;
        attributes.clear();
        for (const auto& [attribute, value] : command.attributes)
            attributes.emplace_back(attribute, evaluate(sim, value, scope).value);
        const TracedValue lifetime =
            command.duration ? skill_number(sim, SkillField::Lifetime, *command.duration, scope) : TracedValue{never};
        note_count(sim, SkillField::Lifetime, lifetime, scope);

        const ActorSlot actor = spawn_actor(sim,
                                            {.definition = asset,
                                             .name = definition_at(sim, asset).id.text,
                                             .team = team,
                                             .level = sim[source].level,
                                             .position = place->position,
                                             .facing = place->facing,
                                             .origin = origin.context.origin,
                                             .summoner = source,
                                             .attributes = &attributes,
                                             .is_corpse = command.dead},
                                            origin.cause);
        if (!actor) break;
        newest = actor;
        sim[actor].ends_with = holder;
        tie(sim, holder, tied(sim, actor));
        if (command.duration) set_lifetime(sim, actor, lifetime.value);
        if (sim[actor].machine) start_machine(sim, sim[actor].machine);
    }
    if (newest && command.limit) keep_to_summon_limit(sim, newest, limit);
    return std::nullopt;
}

void extend_lifetime(Sim& sim, ActorSlot summon, ActorSlot source, Time change, EventId cause) {
    if (!sim[summon].lifetime || change == 0) return;
    const Time left = sim.time_until(sim[summon].lifetime), extended = std::max(Time{}, left + change);
    set_lifetime(sim, summon, extended);
    record(sim, EventKind::Extended, cause, [&](Event& event) {
        event.source = sim[source].id;
        event.target = sim[summon].id;
        event.values[1] = sim.now() + extended;
        event.values[2] = extended - left;
    });
}

void set_lifetime(Sim& sim, ActorSlot summon, Time time) {
    sim.reset_timer(sim[summon].lifetime, time, {Work::Lifetime, summon.index, index_of(sim[summon].id)});
}

}  // namespace spellbench::rules
