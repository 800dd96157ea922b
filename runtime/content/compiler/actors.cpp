#include "runtime/content/compiler/actors.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "runtime/assets/overlay.hpp"
#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/content/compiler/parts.hpp"

namespace spellbench {
namespace {

void gather_skills(ActorDef& def) {
    def.skills = def.listed_skills;
    for (const RotationEntry& entry : def.rotation) def.skills.push_back(entry.skill);
    if (def.machine) def.skills.insert(def.skills.end(), def.machine->skills.begin(), def.machine->skills.end());
    sort_without_repeats(def.skills);
}

RotationEntry read_rotation_entry(const Cursor& entry, Compilation& compilation) {
    return {.skill = compilation.database.skill(entry["skill"].text()),
            .when = compilation.formula(entry["when"], rotation_scope()),
            .target = entry["target"].choice<RotationTarget>(),
            .targets = entry["targets"].optional_choice<Targets>(),
            .order_by = compilation.optional_formula(entry["order_by"], rotation_scope()),
            .hold_for = compilation.optional_formula(entry["hold_for"], rotation_scope())};
}

void merge_ranks(const Cursor& ranks, ActorDef& def, Compilation& compilation) {
    std::map<SkillId, Formula> merged(def.ranks.begin(), def.ranks.end());
    Scope scope = starting_value_scope();
    scope.place = "an actor's ranks";
    for (const Cursor& entry : ranks.items())
        merged[compilation.database.skill(entry.name())] = compilation.formula(entry, scope);
    def.ranks.assign(merged.begin(), merged.end());
}

/// Replaces `items`, which are inherited, with those of `list`, where `"..."` stands for them.
template <class Item, class Read>
void read_over(const Cursor& list, std::vector<Item>& items, Read read) {
    std::vector<Item> inherited = std::exchange(items, {});
    for (const Cursor& item : list.items()) {
        if (is_inherited_items(item.json())) {
            std::ranges::move(inherited, std::back_inserter(items));
            inherited.clear();
        } else {
            items.push_back(read(item));
        }
    }
}

template <class Id>
void read_ids_over(const Cursor& list, std::vector<Id>& ids, const Definitions& database,
                   Id (Database::*find)(std::string_view) const) {
    read_over(list, ids, [&](const Cursor& item) { return (database.*find)(item.text()); });
    std::erase(ids, Id::None);
}

}  // namespace

RotationDef read_rotation(const Cursor& rotation, Compilation& compilation) {
    return read_each(rotation, [&](const Cursor& entry) { return read_rotation_entry(entry, compilation); });
}

void read_actor_fields(const Cursor& actor, ActorDef& def, Compilation& compilation) {
    const Definitions& database = compilation.database;
    def.written_in = compilation.current_asset;
    def.dice = symbol_for(Referent::Actor, "");
    for (const Cursor& field : actor.written_fields()) {
        const std::string_view key = field.field()->key;
        if (key == "team") def.team = field.text().empty() ? std::nullopt : std::optional(Name(field.text()));
        if (key == "level") def.level = field.number();
        if (key == "attributes") merge_starting_values(field, starting_value_scope(), def.attributes, compilation);
        if (key == "ranks") merge_ranks(field, def, compilation);
        if (key == "body_radius") def.body_radius = field.number();
        if (key == "tags") read_ids_over(field, def.tags, database, &Definitions::tag);
        if (key == "effects") read_ids_over(field, def.effects, database, &Definitions::effect);
        if (key == "skills") read_ids_over(field, def.listed_skills, database, &Definitions::skill);
        if (key == "position") def.position = field.vector();
        if (key == "facing") def.facing = field.number();
        if (key == "rotation")
            read_over(field, def.rotation,
                      [&](const Cursor& entry) { return read_rotation_entry(entry, compilation); });
        if (key == "think") def.think = field.number();
        if (key == "chase_speed") def.chase_speed = compilation.formula(field, chase_scope());
        if (key == "reach") def.reach = field.number();
        if (key == "machine")
            def.machine = std::make_shared<MachineDef>(read_machine(field, machine_scope(), compilation));
    }
    gather_skills(def);
}

ActorDef read_participant(const Cursor& participant, Compilation& compilation) {
    ActorDef def = inherited_definition(compilation.database, participant);
    def.id = Name(participant["id"].text());
    def.first_id = first_id(participant, def.id.text);
    def.count = read_count(participant["count"]);
    read_actor_fields(participant, def, compilation);
    return def;
}

void read_waiting_actors(Compilation& compilation) {
    for (auto& waiting = compilation.waiting_actors; !waiting.empty(); waiting.pop_front()) {
        compilation.current_asset = waiting.front().written_in;
        // Reading may grow the catalogue, so the place is looked up afterwards.
        ActorDef def = read_participant(waiting.front().participant, compilation);
        compilation.catalogue.actors[waiting.front().entry] = std::move(def);
    }
}

}  // namespace spellbench
