#include <algorithm>
#include <set>

#include "runtime/content/warnings/plain_numbers.hpp"
#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

void warn_of_long_period(const Cursor& effect, std::string_view unit, Problems& problems) {
    const Cursor stacking = effect["stacking"];
    const bool may_outlast = stacking["duration"].choice<StackDuration>() == StackDuration::Extend ||
                             stacking["expiry"].choice<StackExpiry>() == StackExpiry::One;
    if (may_outlast || effect["partial_tick"].boolean()) return;
    for (const auto& [period, duration, at_rank] : pairs_by_rank(effect["period"], effect["duration"])) {
        const Time lifetime = duration * effect["duration_multiplier"].number();
        if (period <= lifetime) continue;
        return problems.push_back(effect["period"].warning(
            concat("the period of ", period, unit, " is longer than the duration of ", lifetime, unit, at_rank,
                   ", so the effect ends before a period has passed; shorten the period")));
    }
}

/// The effects that may outlast their duration: zones and auras hold them, or an `extend` or a time rate stretches it.
std::set<const Asset*> prolonged_effects(const Survey& survey) {
    std::set<const Asset*> held;
    const auto add = [&](const Cursor& names) {
        for (const Cursor& name : names.items()) {
            if (const auto effect = survey.asset(AssetKind::Effect, name.text())) held.insert(&effect->asset());
        }
    };
    for (const Cursor& zone : survey.all(zone_shape())) add(zone["inside"]);
    for (const Cursor& aura : survey.all(aura_shape())) add(aura["effects"]);
    std::set<std::string_view> families;
    const auto add_tags = [&](const Json& owner) {
        for (const Json& tag : owner["tags"].items()) families.insert(tag.text());
    };
    for (const Cursor& command : survey.all(command_shape())) {
        if (!does(command, Verb::Extend)) continue;
        add_tags(command.json());
        if (const auto effect = survey.asset(AssetKind::Effect, command.json()["effect"].text()))
            held.insert(&effect->asset());
    }
    for (const Cursor& effect : survey.all(effect_shape())) {
        for (const Json& rate : effect.json()["time_rates"].items()) add_tags(rate);
    }
    for (const Cursor& effect : survey.all(effect_shape())) {
        const auto has_it = [&](std::string_view family) {
            return has_one_within(effect["tags"], family) || has_one_within(effect["granted_tags"], family);
        };
        if (std::ranges::any_of(families, has_it)) held.insert(&effect.asset());
    }
    return held;
}

bool always_holds(const Cursor& when) { return least_in(when).value_or(0) > 0; }

/// How soon a rotation can cast the skill again at any rank, if plain numbers of seconds say so.
std::optional<Time> recast_time(const Survey& survey, const Cursor& skill) {
    if (survey.counts_turns(skill) || survey.shares_a_cooldown(skill) || skill["max_hold"].written() ||
        skill["recast"].written())
        return std::nullopt;
    const auto cooldown = greatest_in(skill["cooldown"]), duration = greatest_in(skill["duration"]);
    const auto scale = greatest_in(skill["time_scale"]);
    if (!cooldown || !duration || !scale || !always_holds(skill["when"])) return std::nullopt;
    if (skill["cooldown_from"].choice<CastMoment>() == CastMoment::End) return *cooldown + *duration * *scale;
    return std::max(*cooldown, *duration * *scale);
}

/// Whether every application that joins puts the next tick off, and none ticks in its stead.
bool restarts_on_every_join(const Cursor& effect) {
    const Cursor stacking = effect["stacking"];
    const bool stops_joining =
        stacking["limit"].written() && stacking["overflow"].choice<StackOverflow>() != StackOverflow::Refresh;
    return stacking["period"].choice<StackPeriod>() == StackPeriod::Restart && !stacking["tick_on_stack"].boolean() &&
           !stops_joining && least_in(effect["chance"]).value_or(0) >= 1;
}

/// `list` holds things with an `at`.
void warn_of_latecomers(const Cursor& list, Time end, std::string_view noun, std::string_view upshot,
                        Problems& problems) {
    for (const Cursor& item : list.items()) {
        const Cursor at = item["at"];
        if (at.number() <= end || item.json()["while_held"].is_true()) continue;
        problems.push_back(at.warning(concat("the ", noun, " at ", at.number(), upshot)));
    }
}

void warn_of_late_repeats(const Cursor& hit, const Cursor& duration, Problems& problems) {
    if (hit["while_held"].boolean() || hit["at"].number() > least_in(duration)) return;
    for (const auto& [last, end, at_rank] : pairs_by_rank(last_repeats_of(hit), plain_numbers_in(duration))) {
        if (last <= end) continue;
        return problems.push_back(hit["repeat"].warning(
            concat("the last repeat at ", last, " s comes after the skill's end at ", end, " s", at_rank,
                   ", when no interruption can stop it; lengthen the skill, or let a zone carry the hit")));
    }
}

void warn_of_hits_past_the_hold(const Cursor& skill, Problems& problems) {
    const auto longest = greatest_in(skill["max_hold"]);
    for (const Cursor& hit : skill["hits"].items()) {
        if (!longest || !hit["while_held"].boolean() || hit["at"].number() <= *longest) continue;
        problems.push_back(hit["at"].warning(concat("the hit at ", hit["at"].number(),
                                                    " s never happens, because the skill is held for at most ",
                                                    *longest, " s; move it, or raise 'max_hold'")));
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
            const auto period = effect && !survey.counts_turns(*effect) ? least_in((*effect)["period"]) : std::nullopt;
            if (!period || *period <= *interval || !restarts_on_every_join(*effect)) continue;
            if (!starved.insert(name.text()).second) continue;
            problems.push_back((*effect)["stacking"]["period"].warning(
                concat("each application restarts the period of ", *period, " s, and ", culprit,
                       " more often than that, so the effect never ticks meanwhile; use 'keep'")));
        }
    };
    for (const auto& [skill_id, skill] : spammed_skills) {
        const auto interval = recast_time(survey, skill);
        for (const Cursor& hit : skill["hits"].items())
            check(hit, interval, concat("a rotation casts '", skill_id, "'"));
    }
    for (const Cursor& hit : survey.all(hit_shape()))
        check(hit, greatest_in(hit["zone"]["every"]), "a zone applies it");
}

void warn_of_timing(const Survey& survey, Problems& problems) {
    const auto prolonged = prolonged_effects(survey);
    for (const Cursor& effect : survey.all(effect_shape())) {
        if (!prolonged.contains(&effect.asset()))
            warn_of_long_period(effect, survey.counts_turns(effect) ? " turns" : " s", problems);
    }
    for (const Cursor& skill : survey.all(skill_shape())) {
        warn_of_hits_past_the_hold(skill, problems);
        const auto end = least_in(skill["duration"]);
        if (!end || skill["background"].boolean()) continue;
        const std::string upshot = concat(" s comes after the skill's end at ", *end,
                                          " s, when no interruption can stop it; move it, or lengthen the skill");
        warn_of_latecomers(skill["hits"], *end, "hit", upshot, problems);
        for (const Cursor& hit : skill["hits"].items()) warn_of_late_repeats(hit, skill["duration"], problems);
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
