#include <algorithm>

#include "editor/cli/commands.hpp"
#include "editor/cli/loading.hpp"
#include "editor/cli/progress.hpp"
#include "editor/cli/run_summary.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/scenario/checked_run.hpp"

namespace spellbench {
namespace {

void require_writable(const std::optional<PendingFile>& trace) {
    if (trace && trace->failure()) throw BadInput{{*trace->failure()}};
}

void print_verdict(const Invocation& call, const Verdict& verdict) {
    for (const std::string& failure : verdict.failures()) call.print("  " + failure);
    if (verdict.checks.empty()) return;
    call.print(concat(std::ranges::count(verdict.checks, true, &CheckResult::passed), " of ",
                      counted(verdict.checks.size(), "check"), " passed"));
}

/// Nothing if it was interrupted.
std::optional<Verdict> play_and_trace(const Invocation& call, ScenarioRun& run, std::optional<Time> frame) {
    const ScenarioDef& scenario = definitions_of(*run.world().database()).scenarios[run.world().scenario()];
    Progress progress(call.console(), scenario.id);
    std::optional<PendingFile> trace;
    if (call.has("--trace")) trace.emplace(report_path(call, "--trace", {"a trace", R"({"id":)"}));
    const auto take_events = [&](std::span<const Event> events, const EventNames& names, const ScenarioRun& so_far) {
        if (trace) {
            for (const Event& event : events) trace->write(to_text(to_json(event, names)) + '\n');
        }
        require_writable(trace);
        progress.job().done = share_played(so_far.world().now(), scenario.duration);
        return !progress.job().cancelled;
    };
    auto verdict = run_and_check(run, {frame, take_events, &progress.job().cancelled});
    if (verdict && trace) trace->commit();
    require_writable(trace);
    return verdict;
}

Exit run_scenario(Invocation& call) {
    const auto frame = call.number("--frame", Number::from_millionths(1));
    const auto seed = call.whole("--seed");
    const auto database = load_project(call).database;
    ScenarioRun run(database, find_scenario(*database, call.text("SCENARIO")), seed);
    const auto verdict = play_and_trace(call, run, frame);
    if (!verdict) return Exit::Interrupted;

    if (call.wants_json()) {
        call.print_json(summary_json(run.world()));
    } else {
        print_summary(call, run.world());
        print_verdict(call, *verdict);
    }
    // Checks are written for the scenario's own seed, so only `test` fails by them.
    return verdict->unexpected_faults.empty() ? Exit::Success : Exit::Failure;
}

}  // namespace

CliCommand run_command() {
    return {"run",
            "Run a scenario and print how it ended",
            {Parameter::project(), Parameter::positional("SCENARIO", "The scenario's id"),
             Parameter::option("--seed", "N", "Roll the dice from this seed instead of the scenario's"),
             Parameter::option("--trace", "FILE", "Write the events as JSON Lines"),
             Parameter::option("--frame", "SECONDS", "Advance in slices of this length, as a game would")},
            run_scenario};
}

}  // namespace spellbench
