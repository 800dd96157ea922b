#pragma once

#include <string>

#include "editor/analysis/balance/batch.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench::balance {

/// One metric of one scenario, to be measured on the same seeds under several versions of the content.
struct MetricQuery {
    std::string scenario;
    std::string metric;
    std::size_t runs = 1;

    /// For `assets`, in which only what the scenario uses need be right. Throws Unanswerable if it has errors.
    [[nodiscard]] BatchRequest request(const Assets& assets) const;
    /// Throws Unanswerable, too, if a run has a fault or no value: the answer could not be trusted.
    [[nodiscard]] Batch measure(const Assets& assets, const JobContext& job) const;

    friend bool operator==(const MetricQuery&, const MetricQuery&) = default;
};

}  // namespace spellbench::balance
