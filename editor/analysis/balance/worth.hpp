#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/balance/metric_query.hpp"

namespace spellbench::balance {

struct Worth {
    std::string attribute;
    Shift shift;  ///< Of the metric's mean.
};

/// What the metric does when `actor`, an entry of the scenario, starts with `points` more of each attribute that is
/// not derived. The largest change comes first, and those within noise last.
std::vector<Worth> rank_attributes(const Assets& assets, const MetricQuery& question, std::string_view actor,
                                   Number points, const JobContext& job);

}  // namespace spellbench::balance
