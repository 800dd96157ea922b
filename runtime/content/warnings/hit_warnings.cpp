#include <algorithm>

#include "runtime/content/warnings/plain_numbers.hpp"
#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// The hit's projectile, zone or bounce.
std::optional<Cursor> object_of_hit(const Cursor& hit) {
    for (const char* form : {"projectile", "zone", "bounce"}) {
        if (hit[form].written()) return hit[form];
    }
    return std::nullopt;
}

bool fills_any(const Cursor& owner, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) {
        const Json& value = owner.json()[key];
        return value.is_object() || !value.items().empty();
    });
}

bool has_payload(const Cursor& hit) { return fills_any(hit, {"damage", "heal", "effects", "on_hit"}); }

void warn_of_idle_object(const Cursor& hit, const Cursor& object, Problems& problems) {
    if (has_payload(hit) || !hit["cue"].text().empty()) return;
    if (fills_any(object, {"carries", "ends_in", "inside", "on_leave", "shots"})) return;
    problems.push_back(object.warning(concat("this ", object.field()->key, " does nothing; give its hit 'damage', ",
                                             "'heal', 'effects' or 'on_hit', or a 'cue' if it is only for show")));
}

void warn_of_wrong_targets(const Cursor& hit, const Cursor& object, Problems& problems) {
    const Targets targets = hit["targets"].optional_choice<Targets>().value_or(Targets::Enemies);
    const std::string_view quarry = object.json()["homing"].text();
    const bool homes_on_source = quarry == "caster" || quarry == "source";
    const bool cannot_touch = targets == Targets::Enemies
                                  ? homes_on_source || quarry == "summoner"
                                  : homes_on_source && (targets == Targets::Others || targets == Targets::Summons);
    if (cannot_touch && has_payload(hit) && !object.json()["touches_others"].is_true()) {
        problems.push_back(object["homing"].warning(
            concat("it touches only '", quarry, "', who is not among its 'targets', the ", word_for(targets),
                   ", so it never lands; set the hit's 'targets' to 'allies'")));
    } else if (!hit["targets"].written() && hit["heal"].written() && !hit["damage"].written()) {
        problems.push_back(hit["heal"].warning(concat("a ", object.field()->key, " without 'targets' lands on ",
                                                      "enemies, so this heals them; set 'targets' to 'allies'")));
    }
}

/// A count may well start at 0 if a higher rank raises it, or a skill modifier of `field`.
void warn_of_no_count(const Survey& survey, const Cursor& count, std::optional<SkillField> field,
                      std::string_view upshot, Problems& problems) {
    const auto value = greatest_in(count);
    if (!value || *least_in(count) < 0 || *value >= 1) return;
    if ((field && survey.is_modified(word_for(*field))) || (count.json().is_text() && survey.is_modified(count.text())))
        return;
    problems.push_back(count.warning(
        concat("a '", count.field()->key, "' of ", *value, " is below 1, so ", upshot, "; raise it, or leave it out")));
}

/// `list` is a hit's `on_hit` or `until`.
void warn_of_reading_no_damage(const Cursor& list, Problems& problems) {
    walk(list, [&](const Cursor& formula) {
        if (!is_formula_text(formula)) return;
        for_each_part(formula, [&](const Syntax& part) {
            if (part.name != "hit" || (part.member != "dealt" && part.member != "lost")) return;
            // In the `on_hit` and `until` of a hit further in, these words are that hit's own.
            const std::string below = formula.pointer().substr(list.pointer().size());
            if (below.find("/on_hit/") != std::string::npos || below.ends_with("/until")) return;
            problems.push_back(formula.warning(concat("this hit has no 'damage', so hit.", part.member,
                                                      " is always 0; what its effects deal does not count")));
            problems.back().column = part.span.begin;
        });
    });
}

/// The longest that the object can last at any rank, if plain numbers say so.
std::optional<Time> longest_life(const Cursor& object) {
    if (object.shape() == &zone_shape()) return greatest_in(object["duration"]);
    if (object.shape() == &bounce_shape()) {
        const auto jumps = greatest_in(object["jumps"]), delay = greatest_in(object["delay"]);
        return jumps && delay ? std::optional(floor(*jumps) * *delay) : std::nullopt;
    }
    const auto range = greatest_in(object["range"]), speed = least_in(object["speed"]);
    if (!range || !speed || *speed <= 0) return std::nullopt;
    return *range * (object["returns"].boolean() ? 3 : 1) / *speed;
}

void warn_of_late_carries(const Survey& survey, const Cursor& object, Problems& problems) {
    if (object.shape() != &projectile_shape() &&
        survey.is_modified(object.shape() == &zone_shape() ? "lifetime" : "jumps"))
        return;
    const auto life = longest_life(object);
    if (!life) return;
    for (const Cursor& hit : object["carries"].items()) {
        const std::string upshot =
            concat(" s never happens, because the ", object.field()->key, " lasts at most ", *life, " s; ");
        if (hit["at"].number() > *life) {
            problems.push_back(hit["at"].warning(
                concat("the hit at ", hit["at"].number(), upshot, "move it, or put it in 'ends_in'")));
        } else if (const auto lasts = last_repeats_of(hit); !lasts.empty() && std::ranges::max(lasts) > *life) {
            problems.push_back(hit["repeat"].warning(concat("the last repeat at ", std::ranges::max(lasts), upshot,
                                                            "a 'repeat' of -1 goes on for as long as it does")));
        }
    }
}

void warn_of_zone_numbers(const Survey& survey, const Cursor& zone, Problems& problems) {
    for (const char* key : {"uses", "limit"})
        warn_of_no_count(survey, zone[key], {}, "the zone never appears", problems);
    for (const auto& [every, duration, at_rank] : pairs_by_rank(zone["every"], zone["duration"])) {
        if (every <= duration || zone["execute_immediately"].boolean()) continue;
        return problems.push_back(
            zone["every"].warning(concat("an 'every' of ", every, " s is longer than the duration of ", duration, " s",
                                         at_rank, ", so the zone ends before it lands; shorten it")));
    }
}

void warn_of_empty_ring(const Cursor& area, Problems& problems) {
    for (const auto& [inner, outer, at_rank] : pairs_by_rank(area["inner_radius"], area["radius"])) {
        if (inner == 0 || inner < outer) continue;
        return problems.push_back(
            area["inner_radius"].warning(concat("an 'inner_radius' of ", inner, " is not below the 'radius' of ", outer,
                                                at_rank, ", so the ring has no room for anyone; make it smaller")));
    }
}

void warn_of_ties_to_an_ending_cast(const Cursor& skill, Problems& problems) {
    const auto end = greatest_in(skill["duration"]);
    for (const Cursor& hit : skill["hits"].items()) {
        const auto object = object_of_hit(hit);
        if (!end || !object || hit["while_held"].boolean() || hit["at"].number() < *end) continue;
        if ((*object)["ends_with"].choice<EndsWith>() != EndsWith::Cast) continue;
        problems.push_back((*object)["ends_with"].warning(
            concat("the cast ends at ", *end, " s, so a ", object->field()->key,
                   " that ends with it has no time to act; lengthen the skill, or start the hit earlier")));
    }
}

}  // namespace

void warn_of_hits(const Survey& survey, Problems& problems) {
    for (const Cursor& hit : survey.all(hit_shape())) {
        const auto object = object_of_hit(hit);
        warn_of_no_count(survey, hit["repeat"], SkillField::Repeat, "the hit never happens", problems);
        if (hit["targets"].optional_choice<Targets>() == Targets::Nobody && has_payload(hit)) {
            problems.push_back(hit["targets"].warning(
                "this hit picks nobody, so its damage, healing, effects and 'on_hit' never land; give it other "
                "'targets', or move those to a hit in 'ends_in'"));
        }
        if (!hit["damage"].written()) {
            warn_of_reading_no_damage(hit["on_hit"], problems);
            if (object) warn_of_reading_no_damage((*object)["until"], problems);
        }
        if (!object) continue;
        warn_of_idle_object(hit, *object, problems);
        warn_of_wrong_targets(hit, *object, problems);
        warn_of_late_carries(survey, *object, problems);
    }
    for (const Cursor& projectile : survey.all(projectile_shape()))
        warn_of_no_count(survey, projectile["count"], SkillField::Projectiles, "nothing flies", problems);
    for (const Cursor& zone : survey.all(zone_shape())) warn_of_zone_numbers(survey, zone, problems);
    for (const Cursor& command : survey.all(command_shape())) {
        if (!does(command, Verb::Summon)) continue;
        warn_of_no_count(survey, command["count"], SkillField::Summons, "nobody is summoned", problems);
        warn_of_no_count(survey, command["limit"], {}, "nobody is summoned", problems);
    }
    for (const auto shape : {area_shape, inline_area_shape}) {
        for (const Cursor& area : survey.all(shape())) warn_of_empty_ring(area, problems);
    }
    for (const Cursor& skill : survey.all(skill_shape())) warn_of_ties_to_an_ending_cast(skill, problems);
}

}  // namespace spellbench
