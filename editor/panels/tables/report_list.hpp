#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/widgets/theme.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// One line of what an import or export is about to do.
struct ReportLine {
    std::string_view verb;  ///< `translatable`
    Colour tint = Colour::Muted;
    std::string subject, detail;
    /// Draws the controls of a line that asks something, in place of `detail`.
    std::function<void()> question;
};

/// Appends a line for each problem of that severity.
void add_problem_lines(std::vector<ReportLine>& lines, const Problems& problems, Severity severity);

/// How many lines each verb has, and then the lines, in a box of that height.
void draw_report(const std::vector<ReportLine>& lines, float height);

}  // namespace spellbench
