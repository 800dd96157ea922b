#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/analysis/balance/solve.hpp"
#include "editor/cli/command.hpp"
#include "editor/cli/loading.hpp"

// What the balance commands share.
namespace spellbench {

Parameter jobs_parameter();
Parameter metric_parameter();
/// Those of `sweep` and `solve`, then `more`.
std::vector<Parameter> variation_parameters(const std::vector<Parameter>& more);

balance::MetricQuery question_asked(const Invocation& call, const LoadedProject& project, std::size_t default_runs);
balance::Variation variation_asked(const Invocation& call, const LoadedProject& project);

/// Does `work` with a progress bar and `--jobs` threads. A question that it cannot answer is refused as BadInput.
Exit work_on(const Invocation& call, std::string_view label,
             const std::function<void(const balance::JobContext&)>& work);

using TextRows = std::vector<std::vector<std::string>>;
/// The first column flush left, and the others flush right.
void print_columns(const Invocation& call, const TextRows& rows);
/// The headings of a summary's columns, after `first`.
std::vector<std::string> summary_headings(std::string first);
std::vector<std::string> summary_row(std::string first, std::string_view metric, const balance::Summary& summary);

}  // namespace spellbench
