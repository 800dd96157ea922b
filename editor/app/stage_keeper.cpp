#include "editor/app/stage_keeper.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "editor/panels/trial.hpp"
#include "editor/project/project.hpp"
#include "runtime/content/working_part.hpp"

namespace spellbench {

struct StageKeeper::Compiled {
    Assets assets;
    std::string scenario;
    std::shared_ptr<const Database> database;
};

namespace {

/// Up to this size a scenario is played on the whole project, so that anything in it can be cast or applied by hand.
/// Past it, compiling only what the scenario reaches, and checking edited assets first, keep an edit's result
/// immediate.
constexpr std::size_t most_assets_staged_whole = 1000;
/// The whole check of a large project leaves the cores so long to the run and the check of the edit. During a drag it
/// is cancelled before it has cost anything.
constexpr std::chrono::milliseconds head_start{30};

std::size_t asset_count(const Assets& assets) {
    std::size_t count = 0;
    for (const AssetsById& kind : assets.by_kind) count += kind.size();
    return count;
}

}  // namespace

void StageKeeper::update(const Project& project, const StageWish& wish) {
    const bool edited = std::exchange(revision_, project.revision()) != project.revision();
    const bool wish_changed = std::exchange(wish_, wish) != wish;
    if (edited) checker_.discard(std::exchange(assets_, std::make_shared<const Assets>(project.effective_assets())));
    if (edited) start_checking_edits();
    if (edited || wish_changed) start_staging();
    if (edited) start_checking(project);
    checker_.collect();
    edit_checker_.collect();
    stager_.collect();
}

void StageKeeper::start_checking(const Project& project) {
    checker_.start([this, assets = assets_, unread = project.file_problems(),
                    waits = edit_checker_.busy()](JobProgress& progress) -> Worker::Delivery {
        if (waits) std::this_thread::sleep_for(head_start);
        if (progress.cancelled) return nullptr;
        return [this, found = std::make_shared<const Findings>(check_whole(assets, unread))] {
            edit_checker_.cancel();
            take_findings(found);
        };
    });
}

void StageKeeper::start_checking_edits() {
    edit_checker_.cancel();
    if (!findings_->assets || asset_count(*assets_) <= most_assets_staged_whole) return;
    edit_checker_.start([this, assets = assets_, earlier = findings_](JobProgress&) -> Worker::Delivery {
        return
            [this, found = std::make_shared<const Findings>(check_edits(assets, *earlier))] { take_findings(found); };
    });
}

void StageKeeper::take_findings(std::shared_ptr<const Findings> found) {
    checker_.discard(std::exchange(findings_, std::move(found)));
}

void StageKeeper::start_staging() {
    auto job = [this, assets = assets_, wish = wish_, revision = revision_,
                staged = source_](JobProgress&) -> Worker::Delivery {
        const Named scenario{Referent::Scenario, wish.scenario};
        const bool previews = wish.candidate && exists(*assets, *wish.candidate) &&
                              (wish.insists || !comes_into_play(*assets, *wish.candidate, scenario));
        Source source{revision, wish.scenario.empty() ? "" : scenario.pointer()};
        if (previews) source = {revision, wish.candidate->pointer(), wish.trial};
        if (source == staged) return [] {};

        const auto compiled = std::make_shared<Compiled>();
        if (previews) {
            auto [needed, id] = preview_of(*assets, *wish.candidate, wish.trial);
            *compiled = {std::move(needed), std::move(id)};
        } else if (asset_count(*assets) <= most_assets_staged_whole) {
            *compiled = {*assets, wish.scenario};
        } else {
            *compiled = {assets_reached_from(*assets, {&scenario, 1}), wish.scenario};
        }
        // A mistake in what the scenario does not use need not stop it.
        Problems listed_elsewhere;
        const auto database = compile_working_part(compiled->assets, listed_elsewhere).database;
        const bool is_playable =
            database && (source.subject.empty() || database->scenario(compiled->scenario) != ScenarioId::None);
        if (is_playable) compiled->database = database;
        return [this, source, compiled] { take_stage(source, *compiled); };
    };
    stager_.start(std::move(job), [this](const std::string&) { take_stage({.subject = stage_.subject}, {}); });
}

void StageKeeper::take_stage(const Source& source, const Compiled& compiled) {
    source_ = source;
    if (!compiled.database && stage_.subject == source.subject) {
        stage_.stale = true;
        return;
    }
    stage_ = {.database = compiled.database,
              .scenario = compiled.database ? compiled.database->scenario(compiled.scenario) : ScenarioId::None,
              .subject = source.subject,
              .preview = source.trial.has_value(),
              .stale = !compiled.database,
              .revision = stage_.revision + 1};
}

}  // namespace spellbench
