#pragma once

#include <compare>

#include "runtime/core/id_table.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

/// A place in a run: one of its events or, without one, the end of an instant.
struct Moment {
    Time time;
    EventId event = EventId::None;

    friend bool operator==(const Moment&, const Moment&) = default;
    friend std::strong_ordering operator<=>(const Moment& a, const Moment& b) {
        if (a.time != b.time) return a.time <=> b.time;
        // Taking 1 wraps `None` round to the greatest value, so the end of an instant follows all its events.
        return index_of(a.event) - 1 <=> index_of(b.event) - 1;
    }
};

}  // namespace spellbench
