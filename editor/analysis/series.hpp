#pragma once

#include <limits>
#include <vector>

#include "editor/playback/moment.hpp"

namespace spellbench {

/// An attribute's values from `time` until the next sample.
struct AttributeSample {
    Time time;
    EventId event = EventId::None;  ///< `None` for the values that it started with.
    Number current, base;
};

struct Extent {
    double low = std::numeric_limits<double>::infinity(), high = -std::numeric_limits<double>::infinity();

    void include(Extent other);
    void include(Number value) { include({value.to_double(), value.to_double()}); }
};

/// An attribute through time. Summaries of 8, 64, 512… samples give the extent of any range in logarithmic time.
class Series {
public:
    void add(const AttributeSample& sample);

    [[nodiscard]] const std::vector<AttributeSample>& samples() const { return samples_; }
    /// The sample in force then; null before the first.
    [[nodiscard]] const AttributeSample* at(Moment moment) const;
    /// Of the current values of samples `first` up to `end`.
    [[nodiscard]] Extent extent(std::size_t first, std::size_t end) const;
    /// Of every current value and base, but those replaced in its first instant.
    [[nodiscard]] Extent whole_extent() const { return whole_; }

private:
    static constexpr std::size_t fan_out = 8;

    std::vector<AttributeSample> samples_;
    std::vector<std::vector<Extent>> summaries_;  ///< Finest first; of complete groups only.
    Extent whole_;
};

/// A running total, so that the sum over any span of time is two searches.
class Tally {
public:
    struct Sum {
        std::size_t count = 0;
        Number amount;  ///< Stops at `Number::max()`.
        friend bool operator==(const Sum&, const Sum&) = default;
    };

    /// `amount` is not negative.
    void add(Time time, Number amount);
    /// Both ends included.
    [[nodiscard]] Sum within(Time from, Time to) const;
    [[nodiscard]] Sum total() const { return within(0, Number::max()); }

private:
    struct Entry {
        Time time;
        std::uint64_t total = 0;  ///< In millionths, wrapping round, so that later spans stay exact.
    };
    std::vector<Entry> entries_;
    std::vector<std::size_t> wraps_;  ///< The entries at which the total wrapped.
};

}  // namespace spellbench
