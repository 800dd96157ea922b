#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/preview/use_report.hpp"

// Plays an effect or a skill with no scenario to set up. Nothing here works out what content will do: every length,
// cost and amount is read from a run.
namespace spellbench {

/// The result of playing a preview's scenario once.
struct PreviewRun {
    std::shared_ptr<const Definitions> database;  ///< Null if it does not compile; the report is then empty.
    UseReport report;
};

/// Plays `preview`, and adjusts it until its subject can show what it does: the caster gets what the cast costs, and
/// the dummy stands where a dashing skill lands most hits. Returns the last run.
PreviewRun fit_to_subject(PreviewScenario& preview, const JobProgress& progress);

/// Likewise for reading numbers from one use: nobody dies, and the skill's `when` does not stop it.
PreviewRun fit_for_measuring(PreviewScenario& preview, const JobProgress& progress);

struct Preview {
    std::shared_ptr<const Definitions> database;  ///< Holds the scenario `preview_scenario_id`. Null on an error.
    PreviewSummary summary;
};

/// The scenario for the timeline, long enough for all that `subject` sets off.
Preview make_preview(const Assets& assets, const AssetKey& subject, const PreviewSettings& settings,
                     const JobProgress& progress);

}  // namespace spellbench
