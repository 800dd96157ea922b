#pragma once

#include <string>
#include <vector>

namespace spellbench {

struct AnalysedRun;

/// How one run's outcome differs from another's, in words. Actors and assets are matched by name.
struct Comparison {
    std::vector<std::string> differences;  ///< The most important first, and limited in number.
    std::size_t left_out = 0;
};

Comparison compare(const AnalysedRun& before, const AnalysedRun& after);

}  // namespace spellbench
