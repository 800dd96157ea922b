#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/balance/figures.hpp"
#include "editor/analysis/balance/job_context.hpp"
#include "editor/analysis/balance/statistics.hpp"

namespace spellbench::balance {

inline constexpr std::size_t usual_runs = 1000, most_runs = 10'000'000;
/// The limit on runs × columns in one batch: 1 GiB of numbers.
inline constexpr std::size_t most_results = std::size_t{1} << 27U;

struct BatchRequest {
    std::shared_ptr<const Definitions> database;
    ScenarioId scenario = ScenarioId::None;
    std::size_t runs = 1;
    std::optional<std::uint64_t> first_seed;  ///< Nothing: the scenario's.
    /// Formulas to read at the end of each run, or the names of figures.
    std::vector<std::string> metrics;
    /// Whether to add up the figures that need a run's events, even if no metric does.
    bool breakdown = false;
};

/// Each run's results, in the order of their seeds, whichever thread made them.
struct Batch {
    std::string scenario;
    std::uint64_t content_hash = 0, first_seed = 0;
    std::size_t runs = 0;
    std::vector<std::string> metrics;  ///< The fight's length, then those asked for.
    bool breakdown = false;
    std::map<std::string, std::vector<Number>, std::less<>> columns;

    /// Returns that column, adding it with zeros if it is new. Throws Unanswerable past `most_results`.
    std::vector<Number>& column(const std::string& name);
    /// `name` is one of the columns.
    [[nodiscard]] Sample sample(const std::string& name) const;
    /// The names of the columns that are not metrics, sorted by kind and name.
    [[nodiscard]] std::vector<std::string> figures() const;
    /// The metrics, then those figures.
    [[nodiscard]] std::vector<std::string> names() const;
    /// How many runs had a fault, and where a formula could not be read. Empty if all went well.
    [[nodiscard]] std::vector<std::string> run_problems() const;

    friend bool operator==(const Batch&, const Batch&) = default;
};

Batch run_batch(const BatchRequest& request, const JobContext& job);

/// How a formula's value spreads at one time.
struct BandPoint {
    Time time;
    Summary summary;
};
/// At even steps up to `until`, over all the runs. A run that has ended keeps its last value.
/// Throws Unanswerable past `most_results`.
std::vector<BandPoint> trace_band(const BatchRequest& request, std::string_view formula, Time until,
                                  const JobContext& job);

}  // namespace spellbench::balance
