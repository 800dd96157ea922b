#pragma once

#include <atomic>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "runtime/trace/event_fields.hpp"
#include "spellbench/world.hpp"

namespace spellbench {

struct CheckResult {
    bool passed = false;
    /// What was expected and what was found: `orc.health at 3 s is 952, expected 950`.
    std::string text;
};

struct Verdict {
    std::vector<CheckResult> checks;  ///< One for each entry of `expect`.
    /// Messages for the first few faults, each of which fails the scenario. Empty if a check filters on faults.
    std::vector<std::string> unexpected_faults;

    [[nodiscard]] bool passed() const;
    /// The texts of the failed checks, then the unexpected faults.
    [[nodiscard]] std::vector<std::string> failures() const;
};

struct RunOptions {
    /// Advances in slices of this length, as a game would. The result is the same.
    std::optional<Time> frame;
    /// Called every few thousand events or steps, and at the end, with the events since the last call. The run is then
    /// between two steps, so the callback may take snapshots and show progress. Return false to cancel the run.
    std::function<bool(std::span<const Event>, const EventNames&, const ScenarioRun&)> on_events;
    /// Another thread or a signal handler may set this to cancel the run after the current step.
    const std::atomic<bool>* cancelled = nullptr;
};

/// Plays a new run to its end, and evaluates the checks in its scenario's `expect`. Memory does not grow with the
/// number of events. Returns nothing if the run was cancelled.
std::optional<Verdict> run_and_check(ScenarioRun& run, const RunOptions& options = {});

}  // namespace spellbench
