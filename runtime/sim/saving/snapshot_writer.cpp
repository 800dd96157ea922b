#include "runtime/sim/saving/snapshot_writer.hpp"

#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/saving/outlines.hpp"
#include "runtime/sim/state/lifetimes.hpp"

namespace spellbench::rules {
namespace {

/// Writes what has meaning only within one Sim as what it stands for: a slot as an id, a timer as its time.
class SnapshotWriter : public BasicBinaryWriter<SnapshotWriter> {
public:
    /// Version 1 has no outlines.
    SnapshotWriter(Sim& sim, std::string& out, std::uint32_t in_version)
        : BasicBinaryWriter(out), version(in_version), sim_(sim), book_numbers_(sim.state.kept_commands.size()) {}

    void write(ActorSlot& actor) { (*this)(sim_.id_of(actor)); }
    void write(Slot<Timer>& timer) { (*this)(timer ? std::optional(sim_[timer].due) : std::nullopt); }
    void write(Slot<Machine>& machine) { (*this)(static_cast<bool>(machine)); }
    void write(AttributeRead& read) { (*this)(read.role, read.base, read.attribute); }

    template <class T>
    void write(MaybeNone<T>& marked) {
        (*this)(marked.reference);
    }

    template <class T>
    void write(List<T>& list) {
        (*this)(sim_[list]);
    }

    template <DefinitionId Id>
    void write(Id& id) {
        (*this)(index_of(id));
        if (id != Id::None) write_outline_once(id, (sim_.db().*DefinitionsOf<Id>::table)[id]);
    }

    template <class Def>
    void write(CatalogueEntry<Def>& entry) {
        (*this)(book_numbers_[entry.kept_command], entry.index);
        const auto& entries = catalogue_of(sim_, entry.kept_command).*DefinitionsOf<CatalogueEntry<Def>>::entries;
        if (entry.index != UINT32_MAX) write_outline_once(entry, entries[entry.index]);
    }

    void write(SavedCommand& saved) {
        book_numbers_[saved.kept_command] = ++books_written_;
        (*this)(sim_.state.kept_commands[saved.kept_command].command->json);
    }

    const std::uint32_t version;

private:
    template <class Reference>
    void write_outline_once(Reference reference, const auto& definition) {
        if (version >= 2 && (written_.*DefinitionsOf<Reference>::outlines).try_emplace(reference).second)
            (*this)(outline_of(definition));
    }

    Sim& sim_;
    Outlines written_;  ///< Only their keys.
    std::vector<std::uint32_t> book_numbers_;
    std::uint32_t books_written_ = 0;
};

void write_actors_and_tail(Sim& sim, SnapshotWriter& write, std::span<const ActorSlot> actors,
                           const std::function<void(SavedActor&)>& alter) {
    write(actors.size());
    for (const ActorSlot slot : actors) {
        SavedActor actor = capture_actor(sim, slot);
        if (alter) alter(actor);
        write(actor);
    }
    write(capture_tail(sim));
}

}  // namespace

void write_snapshot(Sim& sim, std::string& out, const std::function<void(SavedActor&)>& alter) {
    const std::vector<ActorSlot> actors = actors_in_memory(sim);
    SnapshotWriter write(sim, out, save_version);
    write(sim.db().attributes.size());
    for (const AttributeDef& attribute : sim.db().attributes) write(outline_of(attribute));
    write(capture_head(sim, actors));
    write_actors_and_tail(sim, write, actors, alter);
}

std::uint64_t hash_of(Sim& sim) {
    const std::vector<ActorSlot> actors = actors_in_memory(sim);
    SnapshotHead head = capture_head(sim, {});
    head.scenario = ScenarioId::None;
    head.script.clear();
    head.counters.steps_this_instant = 0;
    std::string bytes;
    SnapshotWriter write(sim, bytes, 1);
    write(head);
    write_actors_and_tail(sim, write, actors, [](SavedActor& actor) {
        actor.record.definition = {};
        if (!actor.record.present) actor.tags.clear();
        if (!actor.motion) return;
        actor.motion->move = {};
        actor.motion->context.dice = {};
    });
    return Hasher{}.add(bytes).value();
}

}  // namespace spellbench::rules
