#include <set>

#include "runtime/content/warnings/plain_numbers.hpp"
#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/verbs.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {
namespace {

void warn_of_double_stacks(const Cursor& owner, std::string_view key, Problems& problems) {
    if (!owner.json()["per_stack"].is_true() || owner.json()["op"].text() == word_for(ModifierOp::Override)) return;
    if (!reads_word(owner[key], "stacks")) return;
    problems.push_back(owner["per_stack"].warning(
        concat("'", key, "' reads 'stacks' and 'per_stack' is true, so stacks count twice; leave one of them out")));
}

std::set<std::string_view> pools_of(const Survey& survey) {
    std::set<std::string_view> pools{survey.settings["life"].text()};
    for (const Cursor& type : survey.all(damage_type_shape())) {
        for (const Json& name : type.json()["absorb"].items()) pools.insert(name.text());
    }
    for (const Cursor& skill : survey.all(skill_shape())) {
        for (const JsonMember& cost : skill.json()["cost"].members()) pools.insert(cost.key);
    }
    return pools;
}

/// One that reads the time is held without saying so.
bool is_held_despite_ticks(const Cursor& modifier) {
    return modifier["hold"].boolean() || reads_word(modifier["magnitude"], "age") ||
           reads_word(modifier["magnitude"], "time_left");
}

void warn_of_idle_groups(const Cursor& effect, Problems& problems) {
    if (!effect["period"].written()) return;
    for (const Cursor& modifier : effect["modifiers"].items()) {
        if (modifier["group"].written() && !is_held_despite_ticks(modifier))
            problems.push_back(modifier["group"].warning("'group' does nothing without being held"));
    }
}

void warn_of_compounding(const Cursor& modifier, const std::set<std::string_view>& pools, Problems& problems) {
    const auto op = modifier["op"].choice<ModifierOp>();
    const std::string_view attribute = modifier["attribute"].text();
    if (op != ModifierOp::Percent && op != ModifierOp::Multiply) return;
    if (pools.contains(attribute) || is_held_despite_ticks(modifier)) return;
    problems.push_back(modifier["op"].warning(
        concat("every tick applies this '", word_for(op), "' to the base of '", attribute,
               "', so it compounds and stays for good; set 'hold' to have it last only as long as the effect")));
}

Problem excess_chance(const Cursor& place, Number chance) {
    return place.warning(concat("a chance of ", chance, " is above 1, so it always succeeds; write ", chance / 100,
                                " for ", chance, "%"));
}

void warn_of_excess_chances(const Survey& survey, Problems& problems) {
    for (const Cursor& effect : survey.all(effect_shape())) {
        const Number chance = greatest_in(effect["chance"]).value_or(0);
        if (chance > 1) problems.push_back(excess_chance(effect["chance"], chance));
    }
    for (const Cursor& formula : survey.formulas()) {
        for_each_part(formula, [&](const Syntax& part) {
            if (part.name != "chance" || part.operands.size() != 1 || part.operands[0].number <= 1) return;
            problems.push_back(excess_chance(formula, part.operands[0].number));
            problems.back().column = part.span.begin;
        });
    }
}

void warn_of_untyped_damage(const Survey& survey, Problems& problems) {
    const auto& types = survey.settings.json()["damage_types"].members();
    if (types.empty()) return;
    const auto check = [&](const Cursor& damage) {
        if (damage.json().find("type")) return;
        problems.push_back(damage.warning(concat("this damage has no 'type', so it skips every damage type's stages; ",
                                                 "give it one, such as '", types.front().key, "'")));
    };
    for (const auto shape : {effect_shape, hit_shape}) {
        for (const Cursor& owner : survey.all(shape())) {
            for (const Cursor& part : parts_of(owner["damage"])) check(part);
        }
    }
    for (const Cursor& command : survey.all(command_shape())) {
        if (does(command, Verb::Damage)) check(command);
    }
}

}  // namespace

void warn_of_compounding_ticks(const Survey& survey, Problems& problems) {
    const auto pools = pools_of(survey);
    for (const Cursor& effect : survey.all(effect_shape())) {
        if (!effect["period"].written()) continue;
        for (const Cursor& modifier : effect["modifiers"].items()) warn_of_compounding(modifier, pools, problems);
    }
}

void warn_of_amounts(const Survey& survey, Problems& problems) {
    for (const Cursor& effect : survey.all(effect_shape())) {
        warn_of_idle_groups(effect, problems);
        if (!effect["stacking"].written()) continue;
        for (const char* list : {"modifiers", "skill_modifiers"}) {
            for (const Cursor& modifier : effect[list].items()) warn_of_double_stacks(modifier, "magnitude", problems);
        }
        for (const Cursor& part : parts_of(effect["damage"])) warn_of_double_stacks(part, "amount", problems);
        warn_of_double_stacks(effect["heal"], "amount", problems);
    }
    warn_of_excess_chances(survey, problems);
    warn_of_untyped_damage(survey, problems);
}

}  // namespace spellbench
