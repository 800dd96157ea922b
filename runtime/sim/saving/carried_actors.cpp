#include "runtime/sim/saving/carried_actors.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/saving/restore.hpp"
#include "runtime/sim/saving/snapshot_reader.hpp"
#include "runtime/sim/saving/snapshot_writer.hpp"
#include "runtime/sim/state/references.hpp"

namespace spellbench::rules {
namespace {

/// Without what belongs to the place that it leaves: its casts, its motion, its dice and what zones keep on it.
SavedActor pack_member(Sim& sim, ActorSlot slot, ActorSlot leader) {
    SavedActor saved = capture_actor(sim, slot);
    Actor& record = saved.record;
    record.position = position_of(sim, slot);
    record.dice_seed = {};
    record.first_summoner = slot == leader ? ActorSlot{} : leader;
    if (slot == leader) {
        record.summoner = {};
        record.ends_with = TieKey::None;
    } else if (!sim.is_there(record.summoner) && record.summoner != leader) {
        record.summoner = leader;
    }
    saved.dice.clear();
    saved.casts.clear();
    saved.motion.reset();
    std::erase_if(saved.instances, [](const SavedInstance& instance) { return instance.record.is_only_held; });
    return saved;
}

/// The source of an effect, as if it had despawned.
SavedActor pack_bystander(Sim& sim, ActorSlot slot) {
    SavedActor whole = capture_actor(sim, slot);
    SavedActor saved{.record = {.id = whole.record.id,
                                .alive = false,
                                .present = false,
                                .level = whole.record.level,
                                .position = position_of(sim, slot),
                                .facing = whole.record.facing},
                     .name = std::move(whole.name),
                     .team = std::move(whole.team),
                     .attributes = std::move(whole.attributes),
                     .bounds = std::move(whole.bounds)};
    for (const TagCount& count : sim[sim[slot].tags]) {
        if (count.total != 0) saved.tags.push_back({count.total, count.total, count.tag});
    }
    return saved;
}

std::vector<SavedActor> pack_group(Sim& sim, ActorSlot leader) {
    std::vector<SavedActor> actors;
    std::set<ActorId> line{sim[leader].id}, packed;
    // A summoner is older than its summons, so one pass finds them all.
    for (const ActorSlot slot : actors_in_memory(sim)) {
        if (slot != leader && !line.contains(sim.id_of(sim[slot].summoner))) continue;
        line.insert(sim[slot].id);
        if (!sim[slot].present) continue;
        packed.insert(sim[slot].id);
        actors.push_back(pack_member(sim, slot, leader));
    }
    std::vector<ActorSlot> bystanders;
    walk_fields(sim, actors, [&](ActorSlot& named) {
        if (named && packed.insert(sim[named].id).second) bystanders.push_back(named);
    });
    for (const ActorSlot slot : bystanders) actors.push_back(pack_bystander(sim, slot));
    std::ranges::sort(actors, {}, [](const SavedActor& actor) { return actor.record.id; });
    return actors;
}

bool holds_only_actors(const Snapshot& snapshot) {
    const auto is_at_rest = [](const SavedActor& actor) { return actor.casts.empty() && !actor.motion; };
    const SnapshotHead& head = snapshot.head;
    return head.scenario == ScenarioId::None && head.script.empty() && !head.procedure && !head.rounds.timer &&
           snapshot.tail.objects.empty() && snapshot.tail.cast_memories.empty() &&
           std::ranges::all_of(snapshot.actors, is_at_rest);
}

/// Gives the ids in a snapshot the next ones of another World, in the order that they had.
class Renumbering {
public:
    void run(Sim& sim, Snapshot& snapshot) {
        visit(sim, snapshot, [](Ids& ids, std::uint64_t id) { return ids[id] = id; });
        std::uint64_t actors = sim.state.actors;
        hand_out(actors_, actors);
        sim.state.actors = static_cast<std::uint32_t>(std::min<std::uint64_t>(actors, UINT32_MAX));
        hand_out(instances_, sim.state.instances);
        hand_out(casts_, sim.state.casts);
        hand_out(locals_, sim.state.locals_made);
        hand_out(events_, sim.state.events);
        visit(sim, snapshot, [](Ids& ids, std::uint64_t id) { return ids[id]; });
    }

private:
    using Ids = std::map<std::uint64_t, std::uint64_t>;

    static void hand_out(Ids& ids, std::uint64_t& counter) {
        for (auto& [before, after] : ids) after = before == 0 ? 0 : ++counter;
    }

    void visit(Sim& sim, Snapshot& snapshot, const auto& change) {
        const auto renumber = [&]<class Id>(Ids& ids, Id& id) { id = static_cast<Id>(change(ids, index_of(id))); };
        walk_fields(
            sim, snapshot, [&](ActorId& id) { renumber(actors_, id); },
            [&](InstanceId& id) { renumber(instances_, id); }, [&](CastId& id) { renumber(casts_, id); },
            [&](LocalsId& id) { renumber(locals_, id); }, [&](EventId& id) { renumber(events_, id); },
            [&](ActorSlot& holds_an_id) {
                if (holds_an_id) holds_an_id.index = static_cast<std::uint32_t>(change(actors_, holds_an_id.index));
            },
            [&](TieKey& key) {
                if (key == TieKey::None) return;
                const auto holder = static_cast<Holder>(index_of(key) >> tie_id_bits);
                Ids& ids = holder == Holder::Cast ? casts_ : holder == Holder::Source ? actors_ : instances_;
                key = tie_key(holder, change(ids, index_of(key) % (std::uint64_t{1} << tie_id_bits)));
            });
    }

    Ids actors_, instances_, casts_, locals_, events_;
};

/// Moves all that the snapshot's records say in seconds from the clock that they were saved by to that of `sim`.
void move_clocks(Sim& sim, Snapshot& snapshot, const Outlines& outlines) {
    const Time saved_at = snapshot.head.counters.now, later = sim.now() - saved_at;
    walk_fields(sim, snapshot, [&](Slot<Timer>& timer) {
        if (timer) sim.state.schedule.move(timer, sim.now(), sim[timer].due - saved_at);
    });
    std::set<LocalsId> counting_turns;
    for (SavedActor& actor : snapshot.actors) {
        for (SavedInstance& instance : actor.instances) {
            const EffectOutline& before = outlines.effects.at(instance.record.effect);
            move_memory(instance, before, later);
            if (before.counts_turns) counting_turns.insert(instance.locals);
        }
        for (SkillState& skill : actor.skills) skill.tried = unset;
        if (actor.machine) {
            actor.machine->core.entered += later;
            actor.machine->stuck_at = unset;
        }
        if (!actor.extras) continue;
        actor.extras->acted_in_round = 0;
        for (LastCast& cast : sim[actor.extras->last_casts]) cast.began += later;
        for (Rest& rest : sim[actor.extras->rests]) {
            if (!outlines.effects.at(rest.effect).counts_turns) rest.until += later;
        }
    }
    for (SavedLocals& locals : snapshot.tail.locals) {
        if (counting_turns.contains(locals.id)) continue;
        move_time(locals.record.began, later);
        for (RestToward& rest : sim[locals.record.rests]) rest.until += later;
    }
}

void put_group_at(Snapshot& snapshot, Actor& leader, const LoadActorDef& def) {
    const Vector offset = def.position.value_or(leader.position) - leader.position;
    for (SavedActor& actor : snapshot.actors) actor.record.position = actor.record.position + offset;
    leader.facing = def.facing.value_or(leader.facing);
}

}  // namespace

std::string save_carried(Sim& sim, ActorSlot actor) {
    const State& state = sim.state;
    Snapshot snapshot{.head = {.counters = {.now = state.now,
                                            .events = state.events,
                                            .instances = state.instances,
                                            .casts = state.casts,
                                            .actors = state.actors,
                                            .locals_made = state.locals_made}},
                      .actors = pack_group(sim, actor)};
    auto& commands = snapshot.head.kept_commands;
    for (const SavedActor& each : snapshot.actors) {
        const std::uint32_t command = each.record.definition.kept_command;
        if (command != 0 && std::ranges::count(commands, command, &SavedCommand::kept_command) == 0)
            commands.push_back({command});
    }
    std::set<LocalsId> in_use;
    walk_fields(sim, snapshot.actors, [&](LocalsId& id) { in_use.insert(id); });
    for (const LocalsId id : in_use) {
        if (const Locals* locals = state.locals.find(id)) snapshot.tail.locals.push_back({id, *locals});
    }
    std::string bytes;
    write_snapshot(sim, bytes, snapshot);
    return seal_snapshot(bytes, sim.db().hash, SaveOf::Actor);
}

LoadedActor load_carried(Sim& sim, const OpenedSave& save, const LoadActorDef& def, Outlines& outlines) {
    if (save.error) return {.error = *save.error};
    // Reading puts the save's own counters in their place, and checks its ids and times by them.
    const Counters own = static_cast<const Counters&>(sim.state);
    auto snapshot = read_snapshot(sim, save.snapshot, save.version, SavedUnder::AnyContent, outlines);
    static_cast<Counters&>(sim.state) = own;
    if (!snapshot || !holds_only_actors(*snapshot)) return {.error = "the saved actor is malformed"};
    const auto is_present = [](const SavedActor& actor) { return actor.record.present; };
    const auto leader = std::ranges::find_if(snapshot->actors, is_present);
    if (leader == snapshot->actors.end()) return {.error = "the saved actor is malformed"};
    const auto count = static_cast<std::size_t>(std::ranges::count_if(snapshot->actors, is_present));
    if (sim.state.actor_by_id.size() + count > limits::actors)
        return {.error = concat("the World is full: the limit is ", limits::actors, " actors")};

    Renumbering().run(sim, *snapshot);
    move_clocks(sim, *snapshot, outlines);
    put_group_at(*snapshot, leader->record, def);
    if (!rebuild_newcomers(sim, *snapshot, outlines, ActorId{own.actors + 1}))
        return {.error = "the saved actor does not fit together"};
    return {leader->record.id};
}

}  // namespace spellbench::rules
