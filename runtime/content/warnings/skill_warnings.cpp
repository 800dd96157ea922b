#include <set>

#include "runtime/content/warnings/plain_numbers.hpp"
#include "runtime/content/warnings/reach.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

using SkillFields = std::set<SkillField>;

/// Adds the numbers that skill modifiers could change at this place of a skill, or of what comes from one.
void note_numbers(const Cursor& place, SkillFields& found) {
    using enum SkillField;
    const Json& object = place.json();
    if (place.shape() == nullptr || !object.is_object()) return;
    const auto note = [&](bool is_there, std::initializer_list<SkillField> fields) {
        if (is_there) found.insert(fields);
    };
    note(object.find("area") != nullptr, {Radius});
    note(object.find("max_targets") != nullptr, {MaxTargets});
    note(object.find("projectile") != nullptr, {Projectiles, Pierce});
    note(object.find("bounce") != nullptr, {Jumps});
    note(object.find("zone") != nullptr, {Lifetime, Radius});
    note(object.find("damage") != nullptr || does(place, Verb::Damage), {Damage});
    note(object.find("heal") != nullptr || does(place, Verb::Heal), {Heal});
    note(object.find("shield") != nullptr, {Shield});
    note(does(place, Verb::Summon), {Summons});
    note(does(place, Verb::Summon) && object.find("duration") != nullptr, {Lifetime});
    note(place.shape() == &hit_shape(), {Repeat});
    note(place.shape() == &effect_shape() && object.find("duration") != nullptr, {EffectDuration});
}

/// Tells which numbers a skill has, with all that comes from it.
class SkillNumbers {
public:
    explicit SkillNumbers(const Survey& survey) : survey_(survey), reach_(survey) {
        for (const Cursor& modifier : survey.all(skill_modifier_shape())) {
            for (const Cursor& name : modifier["effects"].items()) {
                if (const auto effect = survey.asset(AssetKind::Effect, name.text())) add(*effect, of_added_effects_);
            }
        }
    }

    bool has(const Cursor& skill, SkillField field) {
        if (field == SkillField::SharedCooldown) return survey_.shares_a_cooldown(skill);
        if (field == SkillField::Cost) return !skill.json()["cost"].members().empty();
        if (field == SkillField::Range) return skill["range"].written();
        if (field == SkillField::Cooldown || field == SkillField::Duration)
            return greatest_in(skill[word_for(field)]) != Number{};
        if (field == SkillField::Rank || field == SkillField::Charges || field == SkillField::TimeScale) return true;
        const auto [known, is_new] = by_skill_.try_emplace(&skill.asset(), of_added_effects_);
        if (is_new) add(skill, known->second);
        return known->second.contains(field);
    }

private:
    void add(const Cursor& root, SkillFields& found) {
        for (const Cursor& asset : reach_.from(root)) {
            const auto [own, is_new] = by_asset_.try_emplace(&asset.asset());
            SkillFields& fields = own->second;
            if (is_new) walk(asset, [&](const Cursor& place) { note_numbers(place, fields); });
            found.insert(fields.begin(), fields.end());
        }
    }

    const Survey& survey_;
    Reach reach_;
    SkillFields of_added_effects_;
    std::map<const Asset*, SkillFields> by_asset_, by_skill_;
};

/// A cooldown or a duration that is left out is 0, which a modifier may raise.
bool may_raise_zero(const Cursor& modifier, SkillField field) {
    const auto op = modifier["op"].choice<ModifierOp>();
    return (field == SkillField::Cooldown || field == SkillField::Duration) && op != ModifierOp::Percent &&
           op != ModifierOp::Multiply &&
           (greatest_in(modifier["magnitude"]).value_or(1) > 0 || modifier["multiplier"].number() < 0);
}

void warn_of_missing_numbers(const Survey& survey, Problems& problems) {
    struct Change {
        Cursor modifier, skill;
        SkillField field;
    };
    std::vector<Change> changes;
    std::set<std::pair<std::string_view, SkillField>> raised;
    for (const Cursor& modifier : survey.all(skill_modifier_shape())) {
        const auto field = from_word<SkillField>(modifier["field"].text());
        const auto skill = survey.asset(AssetKind::Skill, modifier["skill"].text());
        if (field && may_raise_zero(modifier, *field)) raised.emplace(modifier["skill"].text(), *field);
        if (field && skill) changes.push_back({modifier, *skill, *field});
    }
    if (changes.empty()) return;
    SkillNumbers numbers(survey);
    for (const auto& [modifier, skill, field] : changes) {
        const std::string id = modifier["skill"].text();
        if (raised.contains({id, field}) || raised.contains({"", field}) || numbers.has(skill, field)) continue;
        problems.push_back(modifier["field"].warning(
            concat("'", id, "' has no '", word_for(field),
                   "' to change, so this modifier does nothing; choose another 'field' or 'skill'")));
    }
}

void warn_of_holding_nothing(const Cursor& cast, const Survey& survey, Problems& problems) {
    if (!cast.json().find("hold_for")) return;
    const std::string& id = cast.json()["skill"].text();
    const auto skill = survey.asset(AssetKind::Skill, id);
    if (!skill || (*skill)["max_hold"].written() || survey.may_be_replaced(id)) return;
    problems.push_back(cast["hold_for"].warning(
        concat("'", id, "' is not a held cast, so 'hold_for' does nothing; give the skill a 'max_hold'")));
}

}  // namespace

void warn_of_skills(const Survey& survey, Problems& problems) {
    warn_of_missing_numbers(survey, problems);
    for (const auto shape : {rotation_entry_shape, command_shape}) {
        for (const Cursor& cast : survey.all(shape())) warn_of_holding_nothing(cast, survey, problems);
    }
}

}  // namespace spellbench
