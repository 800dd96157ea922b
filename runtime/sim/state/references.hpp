#pragma once

#include <optional>
#include <vector>

#include "runtime/sim/state/lifetimes.hpp"

// What a record refers to and owns, found by the types in its `fields_of`.
namespace spellbench::rules {

/// Calls `visit` on each field that it accepts, however deep; on a list after its items.
template <class Visit>
struct FieldWalk {
    static constexpr std::uint32_t version = UINT32_MAX;

    void operator()(auto&&... fields) { (walk(fields), ...); }

    template <class T>
    void walk(T& field) {
        if constexpr (requires { field.reference; }) {
            walk(field.reference);
        } else if constexpr (requires { field.numbers; }) {
            walk(field.numbers);
        } else if constexpr (requires { fields_of(*this, field); }) {
            fields_of(*this, field);
        } else if constexpr (requires { visit(field); }) {
            visit(field);
        }
    }
    template <class T>
    void walk(List<T>& list) {
        for (T& item : sim[list]) walk(item);
        if constexpr (requires { visit(list); }) visit(list);
    }
    template <class T>
    void walk(std::vector<T>& items) {
        for (T& item : items) walk(item);
    }
    template <class T>
    void walk(std::optional<T>& item) {
        if (item) walk(*item);
    }

    Sim& sim;
    Visit visit;
};

template <class... Visits>
struct AnyOf : Visits... {
    using Visits::operator()...;
};

template <class Record, class... Visits>
void walk_fields(Sim& sim, Record& record, Visits... visits) {
    FieldWalk<AnyOf<Visits...>>{sim, {visits...}}.walk(record);
}

/// Makes the record a user of the actors, casts, locals and host's catalogues that it names.
void retain_references(Sim& sim, auto& record) {
    walk_fields(
        sim, record, [&](ActorSlot& actor) { retain(sim, actor); },
        [&]<class Def>(CatalogueEntry<Def>& entry) { retain_command(sim, entry.kept_command); },
        [&](CastId& cast) { retain(sim, cast); }, [&](LocalsId& locals) { retain(sim, locals); });
}

/// Cancels the record's timers and frees its lists.
void free_parts(Sim& sim, auto& record) {
    walk_fields(
        sim, record, [&](Slot<Timer>& timer) { sim.cancel(timer); },
        [&]<class T>(List<T>& list) { sim.pool<T>().clear(list); });
}

/// For a record that goes: undoes `retain_references`, and frees its parts.
void release_references(Sim& sim, auto& record) {
    walk_fields(
        sim, record, [&](ActorSlot& actor) { release(sim, actor); },
        [&]<class Def>(CatalogueEntry<Def>& entry) { release_command(sim, entry.kept_command); },
        [&](CastId& cast) { release(sim, cast); }, [&](LocalsId& locals) { release(sim, locals); });
    free_parts(sim, record);
}

}  // namespace spellbench::rules
