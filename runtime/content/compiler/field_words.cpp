#include "runtime/content/compiler/field_words.hpp"

#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

const Formula* formula_in(const std::optional<Formula>& formula) { return formula ? &*formula : nullptr; }

const Formula* number_of_skill(const SkillDef& skill, DescribedField field) {
    if (field == DescribedField::Duration) return &skill.duration;
    if (field == DescribedField::Cooldown) return &skill.cooldown;
    if (field == DescribedField::Charges) return &skill.charges;
    if (field == DescribedField::TimeScale) return &skill.time_scale;
    if (field == DescribedField::Range) return formula_in(skill.range);
    const bool has_shared = field == DescribedField::SharedCooldown && !skill.shared_cooldowns.empty();
    return has_shared ? &skill.shared_cooldowns.front().time : nullptr;
}

const Formula* number_of_effect(const EffectDef& effect, DescribedField field) {
    if (field == DescribedField::Duration && effect.policy == DurationPolicy::HasDuration) return &effect.duration;
    if (field == DescribedField::Damage && !effect.damage.empty()) return &effect.damage.front().amount;
    if (field == DescribedField::Heal && effect.heal) return &effect.heal->amount;
    if (field == DescribedField::Shield && effect.shield) return &effect.shield->amount;
    return field == DescribedField::Period ? formula_in(effect.period) : nullptr;
}

const Formula* number_of_picking(const Picking& picking, DescribedField field) {
    if (field == DescribedField::Radius && picking.area) return &picking.area->radius;
    return field == DescribedField::MaxTargets ? formula_in(picking.max_targets) : nullptr;
}

const Formula* number_of_hit(const HitDef& hit, DescribedField field) {
    const auto* projectile = std::get_if<ProjectileDef>(&hit.delivery);
    const auto* zone = std::get_if<ZoneDef>(&hit.delivery);
    const auto* bounce = std::get_if<BounceDef>(&hit.delivery);
    if (field == DescribedField::Damage && !hit.damage.empty()) return &hit.damage.front().amount;
    if (field == DescribedField::Heal && hit.heal) return &hit.heal->amount;
    if (field == DescribedField::Repeat && hit.repeats()) return &hit.repeat;
    if (field == DescribedField::Projectiles && projectile) return &projectile->count;
    if (field == DescribedField::Pierce && projectile) return &projectile->pierce;
    if (field == DescribedField::Jumps && bounce) return &bounce->jumps;
    if (field == DescribedField::Lifetime && zone && !zone->is_aura) return &zone->duration;
    return number_of_picking(hit.picking, field);
}

const Formula* number_of_command(const Command& command, DescribedField field) {
    if (field == DescribedField::Damage && command.verb == Verb::Damage) return &command.value;
    if (field == DescribedField::Heal && command.verb == Verb::Heal) return &command.value;
    if (field == DescribedField::Summons && command.verb == Verb::Summon) return formula_in(command.count);
    if (field == DescribedField::Lifetime && command.verb == Verb::Summon) return formula_in(command.duration);
    return command.picking ? number_of_picking(*command.picking, field) : nullptr;
}

/// Hits come before commands, so that a skill's `damage` is not the cost in life that its first hit takes.
void find_in_parts(const std::vector<AssetPart>& parts, DescribedNumber& number) {
    for (const bool among_hits : {true, false}) {
        for (const AssetPart& part : parts) {
            if (number.written || (part.hit != nullptr) != among_hits) continue;
            number.written =
                part.hit ? number_of_hit(*part.hit, number.field) : number_of_command(*part.command, number.field);
            number.part = part;
        }
    }
    // Skill modifiers can repeat a skill that has no `repeat`.
    if (!number.written && number.field == DescribedField::Repeat && !parts.empty() && parts.front().is_skills_hit) {
        number.part = parts.front();
        number.written = &number.part.hit->repeat;
    }
}

std::string_view what_is_lacking(DescribedField field) {
    if (field == DescribedField::Radius) return "area";
    if (field == DescribedField::Projectiles || field == DescribedField::Pierce) return "projectile";
    if (field == DescribedField::Jumps) return "bounce";
    if (field == DescribedField::Summons) return "summon";
    return field == DescribedField::Lifetime ? "zone, and no summon with a duration" : word_for(field);
}

}  // namespace

Scope description_scope(const Definitions& database, const AssetRef& asset) {
    Scope scope{.roles = {Role::Owner, Role::Source, Role::Summoner}, .words = {Op::Level}};
    scope.likeliest_actor = Role::Owner;
    if (asset.skill != SkillId::None) {
        scope = skill_scope(database.skills[asset.skill], asset.skill);
    } else if (asset.effect != EffectId::None) {
        scope = hook_scope(database.effects[asset.effect]);
        scope.roles.add(Role::Owner);
    }
    if (scope.own) {
        // A value may read the words of a hit. They are then as for the first landing.
        scope.words = value_scope(scope).words;
        scope.likeliest_actor = Role::Source;
    }
    scope.place = scope.own ? "a description" : "an actor's description";
    return scope;
}

const AppliedEffects& FieldWordResolver::applied() {
    if (!applied_) applied_.emplace(database_, asset_);
    return *applied_;
}

std::string FieldWordResolver::follow_effect(const WrittenName& name, DescribedNumber& number) {
    const EffectId effect = database_.effect(name.text);
    if (effect == EffectId::None) return lookup_.unknown(Referent::Effect, name.text);
    if (effect == asset_.effect) return "";
    number.path = applied().path_to(effect);
    if (!number.path.empty()) return "";
    return concat("it never applies '", name.text, "', so it cannot show that effect's numbers");
}

std::string FieldWordResolver::find_first_duration(DescribedNumber& number) {
    for (const EffectId effect : applied().all()) {
        number.written = number_of_effect(database_.effects[effect], DescribedField::Duration);
        if (!number.written) continue;
        number.path = applied().path_to(effect);
        return "";
    }
    return "it applies no effect that has a duration";
}

std::string FieldWordResolver::find_cost(const SkillDef& skill, const WrittenName& attribute, DescribedNumber& number) {
    if (skill.cost.empty()) return "the skill has no cost";
    const AttributeId wanted = database_.attribute(attribute.text);
    if (!attribute.text.empty() && wanted == AttributeId::None)
        return lookup_.unknown(Referent::Attribute, attribute.text);
    for (const CostDef& cost : skill.cost) {
        if (attribute.text.empty() ? skill.cost.size() == 1 : cost.attribute == wanted) number.written = &cost.amount;
    }
    if (number.written) return "";
    const std::string example = concat("cost.", database_.name_of(skill.cost.front().attribute));
    if (attribute.text.empty()) return concat("the skill has several costs; say which, as in ", example);
    return concat("the skill costs no '", attribute.text, "'; did you mean ", example, '?');
}

std::string FieldWordResolver::find_value(EffectId effect, const WrittenName& name, DescribedNumber& number) {
    const EffectDef& definition = database_.effects[effect];
    if (name.text.empty()) return concat("say which value: ", definition.id, ".value.NAME");
    if (!definition.own.value(name.text)) {
        return concat("the 'values' of '", definition.id, "' has no '", name.text, "'",
                      lookup_.suggester.hint(name.text, definition.own.values, &ValueDef::name));
    }
    std::vector<FormulaError> errors;
    number.value = std::make_shared<const Formula>(
        resolve_formula("value." + name.text, description_scope(database_, {.effect = effect}), lookup_, errors));
    number.written = number.value.get();
    return errors.empty() ? "" : errors.front().message;
}

std::string FieldWordResolver::find_written(const AssetRef& owner, const FieldWord& word, DescribedNumber& number) {
    const bool is_skill = owner.skill != SkillId::None;
    if (!is_skill && owner.effect == EffectId::None)
        return concat("an actor has no '", word_for(word.field), "'; for an attribute, write owner.NAME");
    if (word.field == DescribedField::Rank) return "";
    if (word.field == DescribedField::Value) return find_value(owner.effect, word.detail, number);
    if (word.field == DescribedField::EffectDuration && number.path.empty()) return find_first_duration(number);
    if (word.field == DescribedField::Cost && is_skill)
        return find_cost(database_.skills[owner.skill], word.detail, number);
    if (word.field == DescribedField::Damage && !word.detail.text.empty()) {
        number.type = database_.damage_type(word.detail.text);
        if (number.type == DamageTypeId::None) return lookup_.unknown(Referent::DamageType, word.detail.text);
    }
    number.written = is_skill ? number_of_skill(database_.skills[owner.skill], word.field)
                              : number_of_effect(database_.effects[owner.effect], word.field);
    if (!number.written) find_in_parts(parts_of(database_, owner), number);
    if (number.written) return "";

    std::string reason = concat(is_skill ? "the skill" : concat("the effect '", database_.name_of(owner.effect), "'"),
                                " has no ", what_is_lacking(word.field));
    for (const EffectId effect : applied().all()) {
        if (effect != owner.effect && number_of_effect(database_.effects[effect], word.field))
            return concat(reason, "; did you mean ", database_.name_of(effect), '.', word_for(word.field), '?');
    }
    return reason;
}

std::optional<DescribedNumber> FieldWordResolver::resolve(const FieldWord& word, std::vector<FormulaError>& errors) {
    DescribedNumber number{.field = word.field};
    std::string reason = word.effect.text.empty() ? "" : follow_effect(word.effect, number);
    if (reason.empty()) {
        const AssetRef owner = number.path.empty() ? asset_ : AssetRef{.effect = number.path.back().effect};
        reason = find_written(owner, word, number);
    }
    if (reason.empty()) return number;
    errors.push_back({word.span.begin, std::move(reason)});
    return std::nullopt;
}

}  // namespace spellbench
