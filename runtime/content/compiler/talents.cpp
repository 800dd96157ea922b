#include "runtime/content/compiler/talents.hpp"

#include <algorithm>

#include "runtime/content/compiler/parts.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

constexpr std::string_view value_prefix = "value.";

void check_value_name(const Cursor& field, std::string_view name, SkillId skill, Compilation& compilation) {
    const auto& skills = compilation.database.skills;
    if (skill == SkillId::None) {
        if (std::ranges::none_of(skills, [&](const SkillDef& each) { return each.own.value(name) != nullptr; }))
            compilation.error(field, concat("no skill has '", name, "' in its 'values'"));
    } else if (!skills[skill].own.value(name)) {
        compilation.error(field,
                          concat("the 'values' of '", skills[skill].id, "' has no '", name, "'",
                                 compilation.lookup.suggester.hint(name, skills[skill].own.values, &ValueDef::name)));
    }
}

void read_changed_field(const Cursor& field, SkillModifierDef& def, Compilation& compilation) {
    const std::string_view word = field.text();
    if (const auto known = from_word<SkillField>(word)) {
        def.field = *known;
    } else if (word.starts_with(value_prefix)) {
        def.field = SkillField::Value;
        def.value_name = symbol_of(word.substr(value_prefix.size()));
        check_value_name(field, word.substr(value_prefix.size()), def.skill, compilation);
    } else if (field.json().is_text()) {
        std::string hint = compilation.lookup.suggester.hint(word, words_of<SkillField>);
        if (hint.empty()) hint = concat("; use 'value.NAME', ", quoted_list(words_of<SkillField>, "or"));
        compilation.error(field, concat("'field' cannot be '", word, "'", hint));
    }
    if (def.field == SkillField::Charges) compilation.uses.charge_modifiers = true;
    if (def.field == SkillField::Radius || def.field == SkillField::Value) compilation.uses.size_modifiers = true;
}

Scope scope_for_field(const EffectDef& effect, SkillField field) {
    Scope scope = talent_scope(effect);
    if (field >= SkillField::EffectDuration && field != SkillField::Value) scope.roles.add(Role::Victim);
    // Games read these at any time, and `charges(…)` reads them all.
    if (field == SkillField::Rank || field == SkillField::Charges || field == SkillField::Value) {
        scope.place = "a change to a rank, charges or a value";
        scope.barred_groups.add(FunctionGroup::Dice);
        scope.barred_functions.add(Op::Charges);
    }
    return scope;
}

SkillModifierDef read_skill_modifier(const Cursor& modifier, const EffectDef& effect, Compilation& compilation) {
    const Definitions& database = compilation.database;
    SkillModifierDef def{.skill = database.skill(modifier["skill"].text()),
                         .if_tags = read_condition(modifier["if_tags"], database),
                         .op = modifier["op"].choice<ModifierOp>(),
                         .group = group_number(modifier["group"].text(), compilation),
                         .multiplier = modifier["multiplier"].number(),
                         .type = database.damage_type(modifier["type"].text()),
                         .effects = read_ids(modifier["effects"], database, &Definitions::effect)};
    read_changed_field(modifier["field"], def, compilation);
    const Scope scope = scope_for_field(effect, def.field);
    def.magnitude = compilation.formula(modifier["magnitude"], scope);
    def.when = compilation.formula(modifier["when"], scope);
    def.per_stack = read_per_stack(modifier, def.magnitude);
    return def;
}

ConversionDef read_conversion(const Cursor& conversion, const EffectDef& effect, Compilation& compilation) {
    const Definitions& database = compilation.database;
    return {.if_tags = read_condition(conversion["if_tags"], database),
            .from = database.damage_type(conversion["from"].text()),
            .to = database.damage_type(conversion["to"].text()),
            .share = compilation.formula(conversion["share"], scope_for_field(effect, SkillField::Damage))};
}

}  // namespace

void read_talents(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    const Definitions& database = compilation.database;
    def.skill_modifiers = read_each(effect["skill_modifiers"],
                                    [&](const Cursor& item) { return read_skill_modifier(item, def, compilation); });
    def.converts =
        read_each(effect["converts"], [&](const Cursor& item) { return read_conversion(item, def, compilation); });
    def.replaces_skills = read_each(effect["replaces_skills"], [&](const Cursor& entry) {
        return std::pair(database.skill(entry.name()), database.skill(entry.text()));
    });
}

}  // namespace spellbench
