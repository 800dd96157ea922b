#include "spellbench/content.hpp"

#include <algorithm>

#include "runtime/core/text.hpp"

namespace spellbench {

bool has_errors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

std::string describe(const Problem& problem) {
    std::string place = problem.where.file;
    if (problem.where.line > 0) place += concat(':', problem.where.line);
    if (!place.empty()) place += ": ";
    return concat(place, problem.severity == Severity::Error ? "error: " : "warning: ", problem.message);
}

}  // namespace spellbench
