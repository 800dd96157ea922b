#include <algorithm>
#include <set>

#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

void warn_of_long_period(const Cursor& effect, Problems& problems) {
    const auto period = constant_in(effect["period"]), duration = constant_in(effect["duration"]);
    if (!period || !duration) return;
    const Cursor stacking = effect["stacking"];
    const bool may_outlast = stacking["duration"].choice<StackDuration>() == StackDuration::Extend ||
                             stacking["expiry"].choice<StackExpiry>() == StackExpiry::One;
    const Time lifetime = *duration * effect["duration_multiplier"].number();
    if (may_outlast || *period <= lifetime) return;
    problems.push_back(
        effect["period"].warning(concat("the period of ", *period, " s is longer than the duration of ", lifetime,
                                        " s, so the effect ends before a period has passed; shorten the period")));
}

/// The effects that zones and auras hold, which last whatever their duration says.
std::set<const Asset*> held_effects(const Survey& survey) {
    std::set<const Asset*> held;
    const auto add = [&](const Cursor& names) {
        for (const Cursor& name : names.items()) {
            if (const auto effect = survey.asset(AssetKind::Effect, name.text())) held.insert(&effect->asset());
        }
    };
    for (const Cursor& zone : survey.all(zone_shape())) add(zone["inside"]);
    for (const Cursor& aura : survey.all(aura_shape())) add(aura["effects"]);
    return held;
}

bool always_holds(const Cursor& when) { return constant_in(when).value_or(0) != 0; }

/// How soon a rotation can cast the skill again, if that is a plain number.
std::optional<Time> recast_time(const Cursor& skill) {
    const auto cooldown = constant_in(skill["cooldown"]), duration = constant_in(skill["duration"]);
    const auto scale = constant_in(skill["time_scale"]);
    if (!cooldown || !duration || !scale || !always_holds(skill["when"])) return std::nullopt;
    return std::max(*cooldown, *duration * *scale);
}

/// Whether every application that joins puts the next tick off, and none ticks in its stead.
bool restarts_on_every_join(const Cursor& effect) {
    const Cursor stacking = effect["stacking"];
    const bool stops_joining =
        stacking["limit"].written() && stacking["overflow"].choice<StackOverflow>() != StackOverflow::Refresh;
    return stacking["period"].choice<StackPeriod>() == StackPeriod::Restart && !stacking["tick_on_stack"].boolean() &&
           !stops_joining && constant_in(effect["chance"]).value_or(0) >= 1;
}

/// `list` holds things with an `at`.
void warn_of_latecomers(const Cursor& list, Time end, std::string_view noun, std::string_view upshot,
                        Problems& problems) {
    for (const Cursor& item : list.items()) {
        const Cursor at = item["at"];
        if (at.number() <= end) continue;
        problems.push_back(at.warning(concat("the ", noun, " at ", at.number(), upshot)));
    }
}

void warn_of_late_repeats(const Cursor& hits, Time end, Problems& problems) {
    for (const Cursor& hit : hits.items()) {
        const auto last = last_repeat_of(hit);
        if (!last || *last <= end || hit["at"].number() > end) continue;
        problems.push_back(hit["repeat"].warning(
            concat("the last repeat at ", *last, " s comes after the skill's end at ", end,
                   " s, when no interruption can stop it; lengthen the skill, or let a zone carry the hit")));
    }
}

}  // namespace

void warn_of_starved_ticks(const Survey& survey, Problems& problems) {
    std::map<std::string, Cursor> spammed_skills;
    for (const Cursor& entry : survey.all(rotation_entry_shape())) {
        const auto skill = survey.asset(AssetKind::Skill, entry["skill"].text());
        if (skill && always_holds(entry["when"])) spammed_skills.emplace(entry["skill"].text(), *skill);
    }
    std::set<std::string_view> starved;
    const auto check = [&](const Cursor& hit, std::optional<Time> interval, std::string_view culprit) {
        if (!interval || !always_holds(hit["when"])) return;
        for (const Cursor& name : hit["effects"].items()) {
            const auto effect = survey.asset(AssetKind::Effect, name.text());
            const auto period = effect ? constant_in((*effect)["period"]) : std::nullopt;
            if (!period || *period <= *interval || !restarts_on_every_join(*effect)) continue;
            if (!starved.insert(name.text()).second) continue;
            problems.push_back((*effect)["stacking"]["period"].warning(
                concat("each application restarts the period of ", *period, " s, and ", culprit,
                       " more often than that, so the effect never ticks meanwhile; use 'keep'")));
        }
    };
    for (const auto& [skill_id, skill] : spammed_skills) {
        const auto interval = recast_time(skill);
        for (const Cursor& hit : skill["hits"].items())
            check(hit, interval, concat("a rotation casts '", skill_id, "'"));
    }
    for (const Cursor& hit : survey.all(hit_shape()))
        check(hit, constant_in(hit["zone"]["every"]), "a zone applies it");
}

void warn_of_timing(const Survey& survey, Problems& problems) {
    const auto held = held_effects(survey);
    for (const Cursor& effect : survey.all(effect_shape())) {
        if (!held.contains(&effect.asset())) warn_of_long_period(effect, problems);
    }
    for (const Cursor& skill : survey.all(skill_shape())) {
        const auto end = constant_in(skill["duration"]);
        if (!end || skill["background"].boolean()) continue;
        const std::string upshot = concat(" s comes after the skill's end at ", *end,
                                          " s, when no interruption can stop it; move it, or lengthen the skill");
        warn_of_latecomers(skill["hits"], *end, "hit", upshot, problems);
        warn_of_late_repeats(skill["hits"], *end, problems);
        warn_of_latecomers(skill["moves"], *end, "move", upshot, problems);
    }
    for (const Cursor& scenario : survey.all(scenario_shape())) {
        const auto end = scenario["duration"].optional_number();
        if (!end) continue;
        const std::string upshot = concat(" s is never reached, because the scenario ends at ", *end, " s");
        warn_of_latecomers(scenario["script"], *end, "command", upshot, problems);
        warn_of_latecomers(scenario["expect"], *end, "check", upshot, problems);
    }
}

}  // namespace spellbench
