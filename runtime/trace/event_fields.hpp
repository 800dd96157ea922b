#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "runtime/content/definitions.hpp"
#include "spellbench/events.hpp"

namespace spellbench {

/// The id of the crowd that the actor in this field is a member of, if any. A filter may give it for the field.
std::optional<FieldValue> crowd_in(const Event& event, EventField field, const EventNames& names);

Json to_json(const FieldValue& value);

/// An object with every field that the event has: one line of a trace. It leaves out an `origin` that is
/// the event's `skill`.
Json to_json(const Event& event, const EventNames& names);

/// Numbers are compared by value, whatever their spelling.
bool equals(const FieldValue& value, const Json& wanted);

bool matches(const EventFilter& filter, const Event& event, const EventNames& names);

}  // namespace spellbench
