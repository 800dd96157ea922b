#include "editor/preview/preview.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "editor/preview/preview_script.hpp"
#include "runtime/content/definitions.hpp"

namespace spellbench {
namespace {

/// For how long something that never ends is shown, at least.
constexpr Time endless_span = 10;

PreviewRun rehearse(const PreviewScenario& preview, const JobProgress& progress) {
    auto database = preview.compile();
    if (!database) return {};
    const std::uint64_t seed = database->scenarios[database->scenario(preview_scenario_id)].seed;
    return {database, watch_use(preview, database, seed, progress)};
}

/// A dash may carry the caster past the dummy, so places along its way are tried.
void find_best_distance(PreviewScenario& preview, PreviewRun& best, const JobProgress& progress) {
    constexpr int places_tried = 8;
    const SkillDef& skill = best.database->skills[best.database->skill(preview.subject.id)];
    Number way;
    for (const DashDef& dash : skill.moves) way += std::max<Number>(dash.distance.value_or(Number{}).constant, 0);
    if (skill.range && skill.range->is_constant()) way = std::min(way, skill.range->constant - preview.distance);
    PreviewScenario moved = preview;
    const Number start = preview.distance;
    for (int place = 1; place <= places_tried && way > 0 && best.report.missed_hits > 0; ++place) {
        moved.distance = start + way * place / places_tried;
        PreviewRun tried = rehearse(moved, progress);
        if (tried.report.missed_hits >= best.report.missed_hits) continue;
        best = std::move(tried);
        preview.distance = moved.distance;
    }
}

/// Whether the subject kills so early that the timeline would show other totals than the tables, where nobody dies.
bool death_changes_totals(PreviewScenario preview, const JobProgress& progress) {
    preview.undying = false;
    const UseReport mortal = rehearse(preview, progress).report;
    if (!mortal.first_death || *mortal.first_death > preview.duration) return false;
    preview.undying = true;
    const UseReport whole = rehearse(preview, progress).report;
    return std::ranges::any_of(
        std::array{&UseReport::damage, &UseReport::healing, &UseReport::ticks},
        [&](UseTotal UseReport::* total) { return (mortal.*total).millionths != (whole.*total).millionths; });
}

}  // namespace

PreviewRun fit_to_subject(PreviewScenario& preview, const JobProgress& progress) {
    PreviewRun played = rehearse(preview, progress);
    if (played.report.refusal == Refusal::Cost) {
        preview.funds = played.report.costs;
        played = rehearse(preview, progress);
    }
    if (played.report.missed_hits > 0 && !played.report.refusal) find_best_distance(preview, played, progress);
    return played;
}

PreviewRun fit_for_measuring(PreviewScenario& preview, const JobProgress& progress) {
    preview.undying = true;
    preview.ignores_condition = preview.subject.kind == AssetKind::Skill;
    return fit_to_subject(preview, progress);
}

Preview make_preview(const Assets& assets, const AssetKey& subject, const PreviewSettings& settings,
                     const JobProgress& progress) {
    PreviewScenario preview(assets, subject, settings, DefaultCasters(assets).caster_of(subject, settings));
    preview.undying = true;
    const auto [compiled, once] = fit_to_subject(preview, progress);
    if (!compiled) return {nullptr, {preview.caster.actor}};

    const Time busy = std::max(once.cooldown, once.cast_time);
    preview.interval = settings.interval.value_or(busy >= limits::least_period ? busy : 1);
    preview.repeats = settings.repeats;
    // Only the first playing tells whether the subject ends of itself, since triggers may kill its target.
    const bool has_no_end = once.is_endless || once.lingers;
    const bool needs_a_death = PreviewScript::needs_a_death(preview.subject_json());
    if (subject.kind == AssetKind::Effect && PreviewScript::needs_triggers(preview.subject_json())) {
        preview.trigger_span = once.lifetime.value_or(endless_span);
        preview.undying = has_no_end || !needs_a_death;
    }
    const UseReport all = preview.repeats > 1 || preview.trigger_span ? rehearse(preview, progress).report : once;

    Time after_last_use = std::max(all.end - preview.last_use(), once.end);
    if (has_no_end) after_last_use = std::max(after_last_use, endless_span);
    // To wait out a long cooldown would squeeze the cast into a sliver.
    after_last_use = std::max(after_last_use, std::min(once.cooldown, after_last_use * 2 + 2));
    preview.duration = preview.last_use() + after_last_use + 1;
    preview.undying = !needs_a_death && death_changes_totals(preview, progress);
    const bool is_cut_short = once.is_endless || preview.duration > limits::scenario_duration;
    return {preview.compile(), {preview.caster.actor, preview.interval, is_cut_short, preview.undying}};
}

}  // namespace spellbench
