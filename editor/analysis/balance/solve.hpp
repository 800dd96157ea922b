#pragma once

#include <string>
#include <vector>

#include "editor/analysis/balance/metric_query.hpp"

namespace spellbench::balance {

/// A query that is repeated across a range of values of one number.
struct Variation {
    MetricQuery question;
    std::string tunable;  ///< As `Tunable` takes it.
    Number from, to;
    bool by_mean = false;  ///< Use the mean instead of the median. A share always uses the mean.

    [[nodiscard]] bool goes_by_mean() const { return by_mean || is_share(question.metric); }
    friend bool operator==(const Variation&, const Variation&) = default;
};

struct SweepPoint {
    Number value;
    Number metric;  ///< Its median, or its mean.
    Summary summary;
};

inline constexpr std::size_t default_sweep_points = 21, most_sweep_points = 1001;

/// At even steps from end to end, in rising order; at fewer if the number must be whole.
std::vector<SweepPoint> sweep(const Assets& assets, const Variation& variation, std::size_t points,
                              const JobContext& job);

struct Solution {
    enum class Fit : std::uint8_t {
        Exact,
        Nearest,    ///< The metric jumps over the goal.
        OutOfReach  ///< The metric stayed on one side of it at every value tried.
    };
    Fit fit = Fit::Exact;
    /// The closest to the goal. Where a range of values does equally well, a round one near its middle.
    SweepPoint point;
};

Solution solve(const Assets& assets, const Variation& variation, Number goal, const JobContext& job);

/// `56000 gives 45 (p10 43, p90 47)`, or what stands in the way.
std::string solution_text(const Solution& solution, const Variation& variation, Number goal);

}  // namespace spellbench::balance
