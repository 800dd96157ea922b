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
    /// The first few faults, in words, unless a check filters on faults. Any of them fails the scenario.
    std::vector<std::string> unexpected_faults;

    [[nodiscard]] bool passed() const;
    /// The texts of the failed checks, then the unexpected faults.
    [[nodiscard]] std::vector<std::string> failures() const;
};

struct RunOptions {
    /// Advances in slices of this length, as a game would. The result is the same.
    std::optional<Time> frame;
    /// Called every few thousand events or steps, and at the end, with those since the last call. The run is between
    /// two steps, so this is also the place to take snapshots and show progress. Returning false abandons the run.
    std::function<bool(std::span<const Event>, const EventNames&, const ScenarioRun&)> on_events;
    /// Abandons the run after the step in hand, once another thread or a signal has set it.
    const std::atomic<bool>* cancelled = nullptr;
};

/// Plays a run that has not started to its end, and judges it by its scenario's `expect`. Memory does not grow with
/// the number of events. Nothing if it was abandoned.
std::optional<Verdict> run_and_check(ScenarioRun& run, const RunOptions& options = {});

}  // namespace spellbench
