#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "runtime/content/definitions.hpp"
#include "spellbench/events.hpp"

namespace spellbench {

/// If the actor in this field belongs to a crowd, returns the crowd's id. A filter on that id matches the actor.
std::optional<FieldValue> crowd_in(const Event& event, EventField field, const EventNames& names);

Json to_json(const FieldValue& value);

/// Returns one line of a trace: an object with every field of the event. `origin` is left out if it equals `skill`.
Json to_json(const Event& event, const EventNames& names);

/// Numbers are compared by value, whatever their spelling.
bool equals(const FieldValue& value, const Json& wanted);

bool matches(const EventFilter& filter, const Event& event, const EventNames& names);

}  // namespace spellbench
