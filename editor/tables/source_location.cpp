#include "editor/tables/source_location.hpp"

#include "runtime/core/text.hpp"

namespace spellbench::tables {

SourceLocation SourceLocation::within(std::string_view detail) const {
    return {file, line, concat(label, label.empty() ? "" : ", ", detail)};
}

Problem SourceLocation::error(std::string_view message) const {
    return {Severity::Error, {file, line, ""}, concat(label, label.empty() ? "" : ": ", message)};
}

Problem SourceLocation::warning(std::string_view message) const {
    Problem problem = error(message);
    problem.severity = Severity::Warning;
    return problem;
}

}  // namespace spellbench::tables
