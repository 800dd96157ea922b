#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/lanes.hpp"

namespace spellbench {

struct Definitions;

/// The effect or skill that a flow comes from, or the word for commands.
std::string_view origin_name(FlowKey flow, const Definitions& database);

/// What happened within a span of time, both ends included.
struct SpanTotals {
    struct Entry {
        const ActorLanes* target = nullptr;
        FlowKey flow;
        Tally::Sum sum;
    };
    Number damage, healing;
    std::size_t casts = 0;
    std::vector<Entry> largest;  ///< The few largest flows, largest first.
};

SpanTotals totals_within(const Lanes& lanes, Time from, Time to);

/// `144`, or `≥ 144` for a sum that `is_partial` or has stopped at the largest number.
std::string sum_text(Number sum, bool is_partial = false);

/// A lane in a few words: `7 ticks · 144`. Empty if there is nothing to add up. `is_partial` if events were dropped.
std::string lane_summary(const ActorLanes& actor, const Lane& lane, bool is_partial = false);

}  // namespace spellbench
