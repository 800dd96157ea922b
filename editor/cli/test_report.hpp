#pragma once

#include <string>
#include <vector>

#include "runtime/core/json.hpp"

namespace spellbench {

struct ScenarioResult {
    std::string id;
    std::vector<std::string> failures;
    std::size_t checks = 0;

    [[nodiscard]] bool passed() const { return failures.empty(); }
};

struct TestReport {
    std::string project;
    std::vector<ScenarioResult> results;

    [[nodiscard]] std::size_t passed() const;
    [[nodiscard]] std::size_t failed() const { return results.size() - passed(); }
    [[nodiscard]] Json json() const;
    /// The XML that CI servers read.
    [[nodiscard]] std::string junit() const;
};

}  // namespace spellbench
