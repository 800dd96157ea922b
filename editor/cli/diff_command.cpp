#include "editor/analysis/balance/diff.hpp"
#include "editor/analysis/balance/diff_report.hpp"
#include "editor/cli/balancing.hpp"
#include "editor/cli/commands.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// The two have the same file names, so a problem must also say which project it is in.
LoadedProject load_version(const Invocation& call, std::string_view parameter) {
    try {
        return load_project(call, parameter);
    } catch (BadInput& refusal) {
        for (Problem& problem : refusal.problems)
            problem.message += concat(" (in ", parameter, ", ", call.text(parameter), ')');
        throw;
    }
}

Exit compare_versions(Invocation& call) {
    const std::size_t runs = call.whole("--runs", 1).value_or(balance::default_diff_runs);
    const LoadedProject before = load_version(call, "OLD"), after = load_version(call, "NEW");
    for (const std::string& id : call.texts("SCENARIO")) {
        if (before.database->scenario(id) == ScenarioId::None) find_scenario(*after.database, id);
    }
    balance::Diff diff;
    const Exit status = work_on(call, "diff", [&](const balance::JobContext& job) {
        diff = balance::diff({before.stored.assets, before.database}, {after.stored.assets, after.database},
                             call.texts("SCENARIO"), runs, job);
    });
    if (status != Exit::Success) return status;
    for (const std::string& line : markdown_lines(diff)) call.print(line);
    call.print_json(diff_json(diff));
    return diff.assets.empty() ? Exit::Success : Exit::Failure;
}

}  // namespace

CliCommand diff_command() {
    return {"diff",
            "Tell, in Markdown, what changed between two versions and what it does to each scenario",
            {Parameter::positional("OLD", "A project folder or a bundle"),
             Parameter::positional("NEW", "Its later version"),
             Parameter::any_number("SCENARIO", "Those to play; by default all"),
             Parameter::option("--runs", "N", "On this many seeds; by default 200"), jobs_parameter()},
            compare_versions};
}

}  // namespace spellbench
