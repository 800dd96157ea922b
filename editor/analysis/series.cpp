#include "editor/analysis/series.hpp"

#include <algorithm>

namespace spellbench {

void Extent::include(Extent other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
}

void Series::add(const AttributeSample& sample) {
    samples_.push_back(sample);
    // A default that an initialising effect replaces at once would flatten the rest of the plot.
    if (sample.time == samples_.front().time) whole_ = {};
    whole_.include(sample.current);
    whole_.include(sample.base);

    std::size_t count = samples_.size();
    for (std::size_t level = 0; count % fan_out == 0; ++level, count /= fan_out) {
        Extent group;
        for (std::size_t i = count - fan_out; i < count; ++i) {
            if (level == 0) {
                group.include(samples_[i].current);
            } else {
                group.include(summaries_[level - 1][i]);
            }
        }
        if (level == summaries_.size()) summaries_.emplace_back();
        summaries_[level].push_back(group);
    }
}

const AttributeSample* Series::at(Moment moment) const {
    const auto later = std::ranges::partition_point(samples_, [&](const AttributeSample& sample) {
        return sample.time <= moment.time && (moment.event == EventId::None || sample.event <= moment.event);
    });
    return later == samples_.begin() ? nullptr : &*std::prev(later);
}

Extent Series::extent(std::size_t first, std::size_t end) const {
    Extent extent;
    // Takes the ragged ends at each level, and leaves the whole groups between them to the next.
    const auto take_ends = [&](const auto& include) {
        while (first < end && first % fan_out != 0) include(first++);
        while (first < end && end % fan_out != 0) include(--end);
        first /= fan_out;
        end /= fan_out;
    };
    take_ends([&](std::size_t i) { extent.include(samples_[i].current); });
    for (const auto& level : summaries_) {
        take_ends([&](std::size_t i) { extent.include(level[i]); });
    }
    return extent;
}

void Tally::add(Time time, Number amount) {
    const std::uint64_t before = entries_.empty() ? 0 : entries_.back().total;
    const std::uint64_t total = before + static_cast<std::uint64_t>(amount.millionths());
    if (total < before) wraps_.push_back(entries_.size());
    entries_.push_back({time, total});
}

Tally::Sum Tally::within(Time from, Time to) const {
    const auto first = std::ranges::lower_bound(entries_, from, {}, &Entry::time);
    const auto end = std::ranges::upper_bound(entries_, to, {}, &Entry::time);
    if (first >= end) return {};
    const auto total_before = [&](auto entry) {
        const auto place = static_cast<std::size_t>(entry - entries_.begin());
        const Wide wraps = std::ranges::lower_bound(wraps_, place) - wraps_.begin();
        return place == 0 ? Wide{0} : wraps * (Wide{UINT64_MAX} + 1) + Wide{entries_[place - 1].total};
    };
    return {static_cast<std::size_t>(end - first), Number::saturated(total_before(end) - total_before(first))};
}

}  // namespace spellbench
