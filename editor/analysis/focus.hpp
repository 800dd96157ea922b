#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/core/id_table.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

class Run;

/// What is selected in a run, and so what Why explains: an event, else an actor's attribute or skill at the playhead,
/// else a check.
struct Focus {
    EventId event = EventId::None;
    ActorId actor = ActorId::None;
    AttributeId attribute = AttributeId::None;
    SkillId skill = SkillId::None;
    std::optional<std::size_t> check;  ///< A place in the scenario's `expect`.
    friend bool operator==(const Focus&, const Focus&) = default;
};

/// What `text` names at `time`: `ACTOR.ATTRIBUTE`, `ACTOR.SKILL`, or the first event from then on that passes it as a
/// filter. Without a time, values are taken at the end and events sought from the start.
/// Nothing if there is no such thing; `problem` then says why.
std::optional<Focus> focus_named(std::string_view text, std::optional<Time> time, const Run& run, std::string& problem);

/// Returns the event of run `to` that matches an event of run `from`: a similar one at the same time, or `None`.
EventId counterpart(EventId event, const Run& from, const Run& to);

}  // namespace spellbench
