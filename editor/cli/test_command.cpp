#include <algorithm>

#include "editor/cli/commands.hpp"
#include "editor/cli/loading.hpp"
#include "editor/cli/progress.hpp"
#include "editor/cli/test_report.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/core/text.hpp"
#include "runtime/scenario/checked_run.hpp"

namespace spellbench {
namespace {

constexpr ReportKind junit_report{"test results", R"(<?xmlversion="1.0"?><testsuites)"};

std::vector<ScenarioId> scenarios_to_test(const Invocation& call, const Definitions& database) {
    std::vector<ScenarioId> chosen;
    for (const std::string& id : call.texts("SCENARIO")) chosen.push_back(find_scenario(database, id));
    if (!chosen.empty()) return chosen;
    if (database.scenarios.size() == 0)
        refuse_input("nothing was tested: there are no scenarios, and an export holds them only with --scenarios");
    for (std::size_t index = 0; index < database.scenarios.size(); ++index)
        chosen.push_back(static_cast<ScenarioId>(index));
    return chosen;
}

Exit test_scenarios(Invocation& call) {
    const auto [stored, database] = load_project(call);
    const std::vector<ScenarioId> chosen = scenarios_to_test(call, *database);
    const auto junit = call.has("--junit") ? std::optional(report_path(call, "--junit", junit_report)) : std::nullopt;

    Progress progress(call.console(), "");
    TestReport report{path_text(stored.path.stem())};
    for (const ScenarioId id : chosen) {
        const ScenarioDef& scenario = database->scenarios[id];
        const auto show_progress = [&](std::span<const Event>, const EventNames&, const ScenarioRun& so_far) {
            const float done =
                static_cast<float>(report.results.size()) + share_played(so_far.world().now(), scenario.duration);
            progress.job().done = done / static_cast<float>(chosen.size());
            return !progress.job().cancelled;
        };
        progress.set_label(scenario.id);
        ScenarioRun run(database, id);
        const auto verdict = run_and_check(run, {.on_events = show_progress, .cancelled = &progress.job().cancelled});
        if (!verdict) return Exit::Interrupted;
        const auto hidden = progress.hide();
        const ScenarioResult& result =
            report.results.emplace_back(scenario.id, verdict->failures(), verdict->checks.size());
        call.print(concat(result.passed() ? "ok    " : "FAIL  ", result.id, result.checks == 0 ? " (no checks)" : ""));
        for (const std::string& failure : result.failures) call.print("        " + failure);
    }

    const auto hidden = progress.hide();
    if (report.failed() == 0 &&
        std::ranges::all_of(report.results, [](const ScenarioResult& each) { return each.checks == 0; })) {
        refuse_input(
            "nothing was tested: no scenario that ran has a check; add one under 'expect', or use run to look for "
            "faults");
    }
    Problems problems;
    if (junit && !write_file(*junit, report.junit(), problems)) throw BadInput{problems};
    call.print(concat(report.passed(), " passed, ", report.failed(), " failed"));
    call.print_json(report.json());
    return report.failed() == 0 ? Exit::Success : Exit::Failure;
}

}  // namespace

CliCommand test_command() {
    return {"test",
            "Run scenarios against their checks",
            {Parameter::project(), Parameter::any_number("SCENARIO", "The scenarios to run; all of them by default"),
             Parameter::option("--junit", "FILE", "Also write the results as JUnit XML")},
            test_scenarios};
}

}  // namespace spellbench
