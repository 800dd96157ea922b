#include "runtime/assets/shapes.hpp"
#include "runtime/content/compiler/actor_names.hpp"
#include "runtime/content/compiler/actors.hpp"
#include "runtime/content/compiler/checks.hpp"
#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Crowds go first, so that a lone `orc_2` is found among them wherever it is listed.
void refuse_shared_ids(const std::vector<Cursor>& actors, Compilation& compilation) {
    ActorNames taken;
    for (const bool crowds : {true, false}) {
        for (const Cursor& actor : actors) {
            const auto count = read_count(actor["count"]);
            const std::string_view id = actor["id"].text();
            if (count.has_value() != crowds || id.empty()) continue;
            const std::string first = concat(id, crowds ? "_1" : "");
            if (taken.has(fold_case(first))) {
                compilation.error(actor["id"], concat("another actor of this scenario is called '", first,
                                                      "', or differs from that only in case"));
            }
            taken.add(fold_case(id), count);
        }
    }
}

void read_starting_actors(const Cursor& list, ScenarioDef& def, ActorNames& known_actors, Compilation& compilation) {
    const std::vector<Cursor> actors = list.items();
    refuse_shared_ids(actors, compilation);
    std::int64_t total = 0;
    for (const Cursor& participant : actors) {
        ActorDef actor = read_participant(participant, compilation);
        known_actors.add(actor.id.text, actor.count);
        total += actor.count.value_or(1);
        def.actors.push_back(static_cast<std::uint32_t>(compilation.catalogue.actors.size()));
        compilation.catalogue.actors.push_back(std::move(actor));
    }
    if (total > limits::actors) {
        compilation.error(list, concat("the scenario has ", total, " actors, past the limit of ", limits::actors));
    }
}

/// A script may name an actor before the line that spawns it.
void enrol_spawned(const Cursor& scenario, ActorNames& known_actors) {
    walk(scenario, [&](const Cursor& place) {
        if (place.shape() && place.json()["do"].text() == word_for(Verb::Summon))
            known_actors.add_spawned(place.json()["from"].text(), std::nullopt);
        if (place.shape() != &participant_shape() || place.field()->key != "actor") return;
        known_actors.add_spawned(place["id"].text(), read_count(place["count"]));
    });
}

ScriptLine read_script_line(const Cursor& line, const CommandPlace& place, Compilation& compilation) {
    return {.at = line["at"].number(),
            .late = line["late"].boolean(),
            .every = line["every"].number(),
            .until = line["until"].optional_number().value_or(Number::max()),
            .command = read_command(line, place, compilation)};
}

}  // namespace

void read_scenario(const Cursor& scenario, const ActorNames& everywhere, ScenarioDef& def, Compilation& compilation) {
    def.symbol = compilation.current_asset;
    def.duration = scenario["duration"].number();
    def.seed = static_cast<std::uint64_t>(scenario["seed"].number().whole());

    ActorNames known_actors(&everywhere);
    read_starting_actors(scenario["actors"], def, known_actors, compilation);
    enrol_spawned(scenario, known_actors);
    if (const Cursor procedure = scenario["procedure"]; procedure.written()) {
        def.procedure = read_machine(procedure, scenario_scope(&known_actors, nullptr), compilation);
    }

    const CommandPlace place{.scope = scenario_scope(&known_actors, def.procedure ? &*def.procedure : nullptr)};
    def.stop_when = compilation.optional_formula(scenario["stop_when"], awaited_scope(place.scope, "'stop_when'"));
    if (const Cursor turns = scenario["turns"]; turns.written())
        def.initiative = compilation.formula(turns["initiative"], initiative_scope(place.scope));
    def.script =
        read_each(scenario["script"], [&](const Cursor& line) { return read_script_line(line, place, compilation); });
    def.expect =
        read_each(scenario["expect"], [&](const Cursor& check) { return read_check(check, place.scope, compilation); });
    read_waiting_actors(compilation);
}

}  // namespace spellbench
