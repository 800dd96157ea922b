#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/trace/event_fields.hpp"

namespace spellbench {

/// A search for events as it is typed: `kind=damage,heal target=orc poison`. An event matches if it has each field
/// with one of the values given, and each bare word is part of one of its texts.
struct EventQuery {
    EventFilter filter;
    std::vector<std::string> words;

    [[nodiscard]] bool matches(const Event& event, const EventNames& names) const;
};

/// Nothing if it names a field, a kind or an asset that does not exist; `problem` then says which.
std::optional<EventQuery> parse_event_query(std::string_view text, const Definitions& database, std::string& problem);

/// Whether `text` is meant as such a search, not as a formula: it starts with `field=` or with a kind of event.
bool reads_as_event_query(std::string_view text);

/// The fields that events like this one share, as the filter of a check: its kind and whom and what it is about.
Json filter_like(const Event& event, const EventNames& names);

/// Such a filter as it would be typed.
std::string query_text(const Json& filter);

}  // namespace spellbench
