#pragma once

#include <cmath>
#include <string_view>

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

inline Number number_from(double value, std::string_view argument) {
    if (std::abs(value) <= Number::max().to_double()) return Number::from_double(value);
    throw CallError{SB_BAD_ARGUMENT, concat("'", argument, "' is not a number within ±", Number::max())};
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

}  // namespace spellbench::capi
