#pragma once

#include <string>
#include <vector>

#include "editor/analysis/balance/asset_changes.hpp"
#include "editor/analysis/balance/batch.hpp"

namespace spellbench::balance {

inline constexpr std::size_t default_diff_runs = 200;

struct Version {
    const Assets& assets;
    std::shared_ptr<const Definitions> database;
};

struct MetricShift {
    std::string metric;
    Shift shift;
};

struct ScenarioDiff {
    std::string id;
    std::vector<MetricShift> shifts;  ///< One for each metric that differs.
};

struct Diff {
    std::vector<AssetChange> assets;
    std::size_t runs = 0;
    std::vector<ScenarioDiff> scenarios;  ///< Empty if no asset changed.

    /// The change in words and, for an effect or a skill, what becomes of all that it deals or heals.
    [[nodiscard]] std::string headline(const AssetChange& change) const;
};

/// Plays each of `scenarios` that both versions have, on the same seeds; with none named, all of them. It compares
/// the fight's length, every figure, and the attributes that the scenario's single actors end with.
Diff diff(const Version& before, const Version& after, std::vector<std::string> scenarios, std::size_t runs,
          const JobContext& job);

}  // namespace spellbench::balance
