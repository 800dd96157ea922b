#include "runtime/content/compiler/parts.hpp"

#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

Symbol symbol_for(Referent kind, std::string_view id) { return Symbol{Hasher{}.add(word_for(kind)).add(id).value()}; }

std::vector<std::string> read_former_ids(const Cursor& owner) {
    return read_each(owner["former_ids"], [](const Cursor& id) { return id.text(); });
}

std::string_view first_id(const Cursor& owner, std::string_view id) {
    const auto& former_ids = owner.json()["former_ids"].items();
    return former_ids.empty() ? id : former_ids.front().text();
}

bool has_text_with(const Json& value, std::string_view part) {
    if (value.is_text()) return value.text().find(part) != std::string::npos;
    const auto has_part = [&](const Json& inner) { return has_text_with(inner, part); };
    return std::ranges::any_of(value.items(), has_part) ||
           std::ranges::any_of(value.members(), has_part, &JsonMember::value);
}

Tags read_tags(const Cursor& list, const Definitions& database) {
    Tags tags = read_ids(list, database, &Definitions::tag);
    sort_without_repeats(tags);
    return tags;
}

TagFamilies read_families(const Cursor& list, const Definitions& database) {
    TagFamilies families;
    for (const TagId tag : read_ids(list, database, &Definitions::tag)) families.push_back(database.family(tag));
    return families;
}

Condition read_condition(const Cursor& condition, const Definitions& database) {
    if (!condition.written()) return {};
    return {read_families(condition["require"], database), read_families(condition["any"], database),
            read_families(condition["ignore"], database)};
}

AttributeId changed_base(std::string_view id, const Cursor& at, Compilation& compilation) {
    const AttributeId attribute = compilation.database.attribute(id);
    if (attribute != AttributeId::None && compilation.database.attributes[attribute].derived) {
        compilation.error(at, concat("'", id, "' is derived, so its base is always its formula and cannot be changed; ",
                                     "change what it is derived from, or hold a modifier on it"));
    }
    return attribute;
}

void merge_starting_values(const Cursor& attributes, const Scope& scope, StartingValues& values,
                           Compilation& compilation) {
    std::map<AttributeId, Formula> merged(values.begin(), values.end());
    for (const Cursor& entry : attributes.items())
        merged[changed_base(entry.name(), entry, compilation)] = compilation.formula(entry, scope);
    values.assign(merged.begin(), merged.end());
}

std::optional<EndsWith> read_ends_with(const Cursor& field, Compilation& compilation) {
    const auto ends_with = field.optional_choice<EndsWith>();
    if (ends_with == EndsWith::Cast) compilation.uses.casts = true;
    if (ends_with == EndsWith::Parent) compilation.uses.ties_to_parents = true;
    return ends_with;
}

void require_life(const Cursor& at, Compilation& compilation) {
    const Definitions& database = compilation.database;
    if (database.life != AttributeId::None) {
        changed_base(database.attributes[database.life].id, at, compilation);
        return;
    }
    compilation.error(at,
                      "damage and healing need a life attribute; add the attribute 'health', or name another as "
                      "'life' in the settings");
}

std::optional<AmountDef> read_heal(const Cursor& heal, const Scope& scope, Compilation& compilation) {
    if (!heal.written()) return std::nullopt;
    require_life(heal, compilation);
    AmountDef def{.amount = compilation.formula(heal["amount"], scope)};
    def.per_stack = read_per_stack(heal, def.amount);
    return def;
}

std::vector<AmountDef> read_damage(const Cursor& damage, const Scope& scope, Compilation& compilation) {
    const auto read_part = [&](const Cursor& part) {
        AmountDef def = *read_heal(part, scope, compilation);
        def.type = compilation.database.damage_type(part["type"].text());
        def.shield_rate = compilation.formula(part["shield_rate"], scope);
        return def;
    };
    if (!damage.written() || damage.is_collection()) return read_each(damage, read_part);
    std::vector<AmountDef> parts;
    parts.push_back(read_part(damage));
    return parts;
}

bool read_per_stack(const Cursor& owner, const Formula& formula) {
    const Json* per_stack = owner.json().find("per_stack");
    return per_stack ? per_stack->is_true() : !reads(formula, Op::Stacks);
}

std::uint32_t group_number(const std::string& name, Compilation& compilation) {
    if (name.empty()) return 0;
    auto& groups = compilation.modifier_groups;
    return groups.try_emplace(name, static_cast<std::uint32_t>(groups.size() + 1)).first->second;
}

std::vector<EffectId> read_lasting_effects(const Cursor& list, std::string_view why, Compilation& compilation) {
    for (const Cursor& item : list.items()) {
        const EffectId effect = compilation.database.effect(item.text());
        if (effect == EffectId::None || compilation.database.effects[effect].lasts()) continue;
        compilation.error(item, concat("'", item.text(), "' is instant, so ", why, "; give it a 'duration_policy'"));
    }
    return read_ids(list, compilation.database, &Definitions::effect);
}

}  // namespace spellbench
