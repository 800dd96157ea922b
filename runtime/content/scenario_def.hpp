#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/content/actor_def.hpp"
#include "runtime/core/event_words.hpp"
#include "runtime/core/json.hpp"

namespace spellbench {

struct ScriptLine {
    Time at;
    bool late = false;
    Time every;  ///< 0 if it does not repeat.
    Time until = Number::max();
    Command command;
};

/// An event matches if it has every field named, each with one of the values given. A crowd's id
/// stands for its members.
struct EventFilter {
    struct Term {
        EventField field = EventField::Kind;
        std::vector<Json> values;
    };
    std::vector<Term> terms;
};

struct CheckDef {
    enum class Kind : std::uint8_t { Value, Count, Sum, List };

    Kind kind = Kind::Value;
    std::optional<Time> at;
    Formula value;
    EventFilter events;
    EventField field = EventField::Kind;
    std::optional<Number> min, max;  ///< `equals`, `count` and `sum` set both.
    std::vector<Json> list;
    std::string notes;
    /// Why it can find nothing in any run, if so. It then fails, where a count of 0 would pass.
    std::optional<std::string> never_matches;
};

struct ScenarioDef {
    std::string id;
    Symbol symbol{};  ///< Made from its kind and first id, so a rename leaves it. It names its dice stream.
    Time duration;
    std::uint64_t seed = 1;
    std::optional<Formula> stop_when;
    std::optional<Formula> initiative;  ///< If it plays rounds of turns.
    std::vector<std::uint32_t> actors;  ///< Places in the catalogue's `actors`.
    std::vector<ScriptLine> script;
    std::optional<MachineDef> procedure;
    std::vector<CheckDef> expect;
    std::vector<std::string> former_ids;
};

}  // namespace spellbench
