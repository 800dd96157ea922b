#include "editor/analysis/balance/solve.hpp"

#include <algorithm>
#include <map>

#include "editor/analysis/balance/tunable.hpp"
#include "editor/analysis/balance/wording.hpp"
#include "editor/language/language.hpp"

namespace spellbench::balance {
namespace {

/// Measures a variation at chosen values, each only once.
class Probe {
public:
    using Points = std::map<Number, SweepPoint>;

    Probe(const Assets& assets, const Variation& variation, const JobContext& job, std::size_t expected_probes)
        : assets_(assets),
          variation_(variation),
          tunable_(assets, variation.tunable),
          job_(job),
          expected_probes_(expected_probes) {
        if (variation.from == variation.to) throw Unanswerable{std::string(tr("the range needs two different ends"))};
    }

    const SweepPoint& at(Number value) {
        if (const auto found = points_.find(value); found != points_.end()) return found->second;
        try {
            const MetricQuery& question = variation_.question;
            const Batch batch =
                question.measure(edited(assets_, tunable_.edit(value)), job_.part(points_.size(), expected_probes_));
            const Summary summary = summarise(batch.sample(question.metric));
            return points_[value] = {value, variation_.goes_by_mean() ? summary.mean : summary.p50, summary};
        } catch (const Unanswerable& trouble) {
            throw Unanswerable{tr("with {0} at {1}: {2}", variation_.tunable, value, trouble.reason)};
        }
    }

    void scan(std::size_t count) {
        at(variation_.from);
        at(variation_.to);
        const Wide from = variation_.from.millionths(), length = Wide{variation_.to.millionths()} - from;
        for (std::size_t step = 1; step + 1 < count; ++step) {
            const Number value = Number::saturated(from + divide_wide(length * step, count - 1));
            at(tunable_.range().whole ? round(value) : value);
        }
    }

    /// The roundest value in the middle third between two. Nothing if there is none between them.
    [[nodiscard]] std::optional<Number> between(Number low, Number high) const {
        const Wide middle = (Wide{low.millionths()} + high.millionths()) / 2;
        const Wide leeway = (Wide{high.millionths()} - low.millionths()) / 6;
        const Wide finest = tunable_.range().whole ? Number::scale : 1;
        for (Wide unit = Wide{Number::scale} * Number::scale * Number::scale;; unit /= 10) {
            const Wide rounded = divide_wide(middle, unit) * unit;
            if (unit > finest && (rounded < middle - leeway || rounded > middle + leeway)) continue;
            const Number value = Number::saturated(rounded);
            return value > low && value < high ? std::optional(value) : std::nullopt;
        }
    }

    [[nodiscard]] const Points& points() const { return points_; }

private:
    const Assets& assets_;
    const Variation& variation_;
    Tunable tunable_;
    const JobContext& job_;
    std::size_t expected_probes_;
    Points points_;
};

/// Halves the stretch from `inside` to `outside` up to `times` times, and gives the last value that `holds`.
Number find_edge(Probe& probe, Number inside, Number outside, int times, const std::function<bool(Number)>& holds) {
    for (; times > 0; --times) {
        const auto middle = probe.between(std::min(inside, outside), std::max(inside, outside));
        if (!middle) break;
        (holds(probe.at(*middle).metric) ? inside : outside) = *middle;
    }
    return inside;
}

const SweepPoint& closest_to(Number goal, const Probe& probe) {
    const auto miss = [&](const auto& entry) { return abs(entry.second.metric - goal); };
    return std::ranges::min_element(probe.points(), {}, miss)->second;
}

/// Closes in on the first place where the metric meets or passes the goal. Whether there is one.
bool close_in_on(Number goal, Probe& probe) {
    if (closest_to(goal, probe).metric == goal) return true;
    const auto crossing = std::ranges::adjacent_find(probe.points(), [&](const auto& a, const auto& b) {
        return (a.second.metric < goal) != (b.second.metric < goal);
    });
    if (crossing == probe.points().end()) return false;
    const bool starts_below = crossing->second.metric < goal;
    Number low = crossing->first, high = std::next(crossing)->first;
    while (const auto middle = probe.between(low, high)) {
        const Number metric = probe.at(*middle).metric;
        if (metric == goal) break;
        ((metric < goal) == starts_below ? low : high) = *middle;
    }
    return true;
}

/// A metric that moves in steps is the same along a stretch, and a value at its very edge would not bear other seeds.
SweepPoint middle_of_range(const SweepPoint& found, Probe& probe) {
    constexpr int halvings = 6;
    const auto is_alike = [&](Number metric) { return metric == found.metric; };
    const auto edge = [&](const auto& inside, const auto& end) {
        const auto outside =
            std::find_if(inside, end, [&](const auto& entry) { return !is_alike(entry.second.metric); });
        const Number last = std::prev(outside)->first;
        return outside == end ? last : find_edge(probe, last, outside->first, halvings, is_alike);
    };
    const auto here = probe.points().find(found.value);
    const Number low = edge(std::make_reverse_iterator(std::next(here)), probe.points().rend());
    const Number high = edge(here, probe.points().end());
    const SweepPoint& middle = probe.at(probe.between(low, high).value_or(found.value));
    return is_alike(middle.metric) ? middle : found;
}

}  // namespace

std::vector<SweepPoint> sweep(const Assets& assets, const Variation& variation, std::size_t points,
                              const JobContext& job) {
    Probe probe(assets, variation, job, points);
    probe.scan(points);
    std::vector<SweepPoint> found;
    for (const auto& [value, point] : probe.points()) found.push_back(point);
    return found;
}

Solution solve(const Assets& assets, const Variation& variation, Number goal, const JobContext& job) {
    constexpr std::size_t usual_probes = 30, scanned_points = 41;
    Probe probe(assets, variation, job, usual_probes);
    probe.scan(2);
    if (!close_in_on(goal, probe)) {
        // The metric may turn round between the ends.
        probe.scan(scanned_points);
        if (!close_in_on(goal, probe)) return {Solution::Fit::OutOfReach, closest_to(goal, probe)};
    }
    const SweepPoint point = middle_of_range(closest_to(goal, probe), probe);
    return {point.metric == goal ? Solution::Fit::Exact : Solution::Fit::Nearest, point};
}

std::string solution_text(const Solution& solution, const Variation& variation, Number goal) {
    const auto text = [&](Number value) { return value_text(variation.question.metric, value); };
    const auto& [value, metric, summary] = solution.point;
    const std::string outcome = variation.question.runs == 1 ? tr("{0} gives {1}", value, text(metric))
                                : variation.goes_by_mean()
                                    ? tr("{0} gives a mean of {1} ± {2}", value, text(metric), text(summary.error))
                                    : tr("{0} gives a median of {1} (p10 {2}, p90 {3})", value, text(metric),
                                         text(summary.p10), text(summary.p90));
    if (solution.fit == Solution::Fit::OutOfReach) {
        return tr("The range from {0} to {1} cannot reach {2}. At best, {3}", variation.from, variation.to, text(goal),
                  outcome);
    }
    return text(metric) == text(goal) ? outcome
                                      : tr("{1}, the nearest: the metric jumps over {0}", text(goal), outcome);
}

}  // namespace spellbench::balance
