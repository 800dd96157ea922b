#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/core/json.hpp"

namespace spellbench::balance {

/// Stands for a run in which a formula could not be read.
inline constexpr Number no_value = Number::from_millionths(INT64_MIN);

/// One quantity in each run of a batch.
struct Sample {
    std::span<const Number> values;
    /// If there are any, the quantity is a share, such as crits out of blows.
    std::span<const Number> out_of;

    [[nodiscard]] std::optional<Number> at(std::size_t run) const;
};

struct Summary {
    std::size_t count = 0;  ///< The runs that have a value. Without any, all the rest is 0.
    /// For a share, all its values over all they are out of. The mean of each run's own share would be too high for
    /// crits, which cut their fight short.
    Number mean;
    Number error;  ///< The standard error of the mean; 0 for a single run.
    /// Nearest-rank percentiles, so each is the value of an actual run.
    Number min, p10, p50, p90, max;

    friend bool operator==(const Summary&, const Summary&) = default;
};

Summary summarise(const Sample& sample);
/// Null if no run has a value.
Json summary_json(const Summary& summary);

struct Histogram {
    struct Bin {
        Number least, most;  ///< Of the values in it.
        std::size_t count = 0;
        std::size_t run = 0;  ///< The one in it that lies furthest from the median.
    };
    double first_middle = 0, width = 1;
    std::vector<Bin> bins;
};

/// Values that come in even steps get as many steps in each bin, so that the bars show no false ripple.
Histogram histogram_of(const Sample& sample, const Summary& summary);

/// How a mean moved between two batches on the same seeds.
struct Shift {
    Number before, after;
    Number error;  ///< The standard error of their difference.
    /// Whether dice alone would give so large a difference more than once in a hundred times.
    bool within_noise = false;
};

/// Nothing if either has no value at all.
std::optional<Shift> shift_between(const Sample& before, const Sample& after);
Json shift_json(const Shift& shift);

}  // namespace spellbench::balance
