#pragma once

#include <string>
#include <vector>

#include "runtime/core/json_writer.hpp"
#include "runtime/trace/event_fields.hpp"
#include "spellbench/world.hpp"

namespace spellbench::testing {

/// One line of JSON for each event after `after`.
inline std::vector<std::string> trace_lines(const World& world, const EventLog& log, EventId after = EventId::None) {
    std::vector<std::string> lines;
    for (const Event& event : log.events) {
        if (event.id > after) lines.push_back(to_text(to_json(event, {definitions_of(*world.database()), log.texts})));
    }
    return lines;
}

/// Empty if they are the same; otherwise the first event at which they part.
inline std::string first_difference(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    if (in_a == a.end() && in_b == b.end()) return "";
    return (in_a == a.end() ? "nothing" : *in_a) + " against " + (in_b == b.end() ? "nothing" : *in_b);
}

}  // namespace spellbench::testing
