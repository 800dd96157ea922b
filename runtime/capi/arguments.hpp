#pragma once

#include <cmath>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/capi/results.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"

// Converts C arguments to the types that a World takes. An invalid one throws a CallError that names it.
namespace spellbench::capi {

template <class Pointer>
Pointer required(Pointer pointer, std::string_view argument) {
    if (pointer == nullptr) throw CallError{SB_BAD_ARGUMENT, concat("'", argument, "' is null")};
    return pointer;
}

inline CallError out_of_range(std::string_view argument) {
    return {SB_BAD_ARGUMENT, concat("'", argument, "' is not a number within ±", Number::max())};
}

inline Number number_from(double value, std::string_view argument) {
    if (std::abs(value) <= Number::max().to_double()) return Number::from_double(value);
    throw out_of_range(argument);
}

inline std::optional<Number> optional_number(const double* value, std::string_view argument) {
    return value != nullptr ? std::optional(number_from(*value, argument)) : std::nullopt;
}

inline Vector vector_from(const sb_vector& vector, std::string_view argument) {
    const auto part = [&](double value, std::string_view axis) {
        if (std::abs(value) <= Number::max().to_double()) return Number::from_double(value);
        throw out_of_range(concat(argument, ".", axis));
    };
    return {part(vector.x, "x"), part(vector.y, "y"), part(vector.z, "z")};
}

inline std::optional<Vector> optional_vector(const sb_vector* vector, std::string_view argument) {
    return vector != nullptr ? std::optional(vector_from(*vector, argument)) : std::nullopt;
}

/// An empty list may be null.
template <class Item>
std::span<const Item> list_from(const Item* items, std::size_t count, std::string_view argument) {
    return {count == 0 ? items : required(items, argument), count};
}

inline std::vector<CallerValue> caller_values_from(const sb_caller_value* given, std::size_t count) {
    std::vector<CallerValue> values;
    for (const sb_caller_value& value : list_from(given, count, "values"))
        values.push_back({required(value.name, "values[].name"), number_from(value.value, value.name)});
    return values;
}

template <class Candidates, class NameOf = std::identity>
CallError unknown_name(std::string_view kind, std::string_view name, const Candidates& candidates,
                       NameOf name_of = {}) {
    return {SB_UNKNOWN_NAME, concat("unknown ", kind, " '", name, "'", did_you_mean(name, candidates, name_of))};
}

template <class Id, class Row>
Id id_named(const Definitions& database, Id (Database::*find)(std::string_view) const, const Table<Id, Row>& table,
            std::string_view kind, const char* name) {
    const Id id = (database.*find)(required(name, kind));
    if (id == Id::None) throw unknown_name(kind, name, table, &Row::id);
    return id;
}

inline AttributeId attribute_named(const Definitions& database, const char* name) {
    return id_named(database, &Definitions::attribute, database.attributes, "attribute", name);
}
inline TagId tag_named(const Definitions& database, const char* name) {
    return id_named(database, &Definitions::tag, database.tags, "tag", name);
}
inline EffectId effect_named(const Definitions& database, const char* name) {
    return id_named(database, &Definitions::effect, database.effects, "effect", name);
}
inline SkillId skill_named(const Definitions& database, const char* name) {
    return id_named(database, &Definitions::skill, database.skills, "skill", name);
}
inline ScenarioId scenario_named(const Definitions& database, const char* name) {
    return id_named(database, &Definitions::scenario, database.scenarios, "scenario", name);
}
inline std::string_view actor_asset_named(const Definitions& database, std::string_view name) {
    if (database.actor(name) != nullptr) return name;
    const auto assets = std::span(database.catalogue.actors).first(database.actor_assets);
    throw unknown_name("actor", name, assets, [](const ActorDef& asset) { return asset.id.text; });
}

}  // namespace spellbench::capi
