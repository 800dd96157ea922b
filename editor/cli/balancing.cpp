#include "editor/cli/balancing.hpp"

#include <algorithm>

#include "editor/analysis/balance/wording.hpp"
#include "editor/cli/progress.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

std::size_t terminal_width(std::string_view text) {
    constexpr char32_t first_wide_character = 0x2E80;
    std::size_t width = 0;
    while (!text.empty()) width += take_character(text) < first_wide_character ? 1 : 2;
    return width;
}

}  // namespace

Parameter jobs_parameter() {
    return Parameter::option("--jobs", "N", "Use at most this many cores; the result is the same");
}

Parameter metric_parameter() {
    return Parameter::required_option("--metric", "F",
                                      "end, a formula to read at the end of a run, or a figure that batch lists");
}

std::vector<Parameter> variation_parameters(const std::vector<Parameter>& more) {
    std::vector<Parameter> all{
        Parameter::project(),
        Parameter::positional("SCENARIO", "The scenario's id"),
        Parameter::required_option("--vary", "POINTER",
                                   "/effects/burn/period; add #2 for the second number of a formula"),
        Parameter::required_option("--from", "A", "One end of its range"),
        Parameter::required_option("--to", "B", "The other end"),
        metric_parameter(),
        Parameter::option("--runs", "N", "Go by the median of this many seeds, instead of the scenario's own"),
        Parameter::flag("--mean", "Go by their mean instead"),
        jobs_parameter()};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

balance::MetricQuery question_asked(const Invocation& call, const LoadedProject& project, std::size_t default_runs) {
    find_scenario(*project.database, call.text("SCENARIO"));
    return {call.text("SCENARIO"), call.text("--metric"), call.whole("--runs", 1).value_or(default_runs)};
}

balance::Variation variation_asked(const Invocation& call, const LoadedProject& project) {
    return {question_asked(call, project, 1), call.text("--vary"), call.number("--from").value(),
            call.number("--to").value(), call.has("--mean")};
}

Exit work_on(const Invocation& call, std::string_view label,
             const std::function<void(const balance::JobContext&)>& work) {
    Progress progress(call.console(), label);
    try {
        work({progress.job(), call.whole("--jobs", 1).value_or(0)});
    } catch (const balance::Cancelled&) {
        return Exit::Interrupted;
    } catch (balance::Unanswerable& trouble) {
        refuse_input(std::move(trouble.reason));
    }
    return Exit::Success;
}

void print_columns(const Invocation& call, const TextRows& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], terminal_width(row[i]));
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - terminal_width(row[i]), ' ');
            line += i == 0 ? row[i] + padding : concat("  ", padding, row[i]);
        }
        call.print(line);
    }
}

std::vector<std::string> summary_headings(std::string first) {
    return {std::move(first), "mean", "error", "min", "p10", "p50", "p90", "max"};
}

std::vector<std::string> summary_row(std::string first, std::string_view metric, const balance::Summary& summary) {
    std::vector<std::string> row{std::move(first)};
    for (const Number value :
         {summary.mean, summary.error, summary.min, summary.p10, summary.p50, summary.p90, summary.max}) {
        row.push_back(summary.count == 0 ? "-" : balance::value_text(metric, value));
    }
    return row;
}

}  // namespace spellbench
