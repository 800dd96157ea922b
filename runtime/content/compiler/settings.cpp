#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/readers.hpp"

namespace spellbench {
namespace {

StageDef read_stage(const Cursor& stage, Compilation& compilation) {
    const Scope scope = stage_scope();
    return {.name = Name(stage["name"].text()),
            .if_tags = read_condition(stage["if_tags"], compilation.database),
            .when = compilation.formula(stage["when"], scope),
            .amount = compilation.optional_formula(stage["amount"], scope),
            .cancel = stage["cancel"].boolean(),
            .tags = read_tags(stage["tags"], compilation.database)};
}

}  // namespace

void read_attribute(const Cursor& attribute, AttributeDef& def, Compilation& compilation) {
    const Scope scope = attribute_scope();
    def.former_ids = read_former_ids(attribute);
    def.start = compilation.formula(attribute["default"], scope);
    def.min = compilation.optional_formula(attribute["min"], scope);
    def.max = compilation.optional_formula(attribute["max"], scope);
    def.derived = compilation.optional_formula(attribute["derived"], scope);
    def.on_max_change = attribute["on_max_change"].choice<OnMaxChange>();
}

void read_damage_type(const Cursor& type, DamageTypeDef& def, Compilation& compilation) {
    def.symbol = symbol_for(Referent::DamageType, first_id(type, def.id));
    def.tags = read_tags(type["tags"], compilation.database);
    def.absorb =
        read_each(type["absorb"], [&](const Cursor& item) { return changed_base(item.text(), item, compilation); });
    def.stages = read_each(type["stages"], [&](const Cursor& stage) { return read_stage(stage, compilation); });
}

void read_timing_settings(const Cursor& settings, Compilation& compilation) {
    compilation.clock = settings["clock"].choice<Clock>();
    compilation.shared_cooldowns = read_each(settings["shared_cooldowns"], [&](const Cursor& entry) {
        return std::pair(
            read_families(entry["tags"], compilation.database),
            SharedCooldownDef{Name(entry["group"].text()), compilation.formula(entry["time"], any_skill_scope())});
    });
}

void mark_pools(Definitions& database) {
    const auto mark = [&](AttributeId attribute) {
        if (attribute != AttributeId::None) database.attributes[attribute].is_pool = true;
    };
    mark(database.life);
    for (const DamageTypeDef& type : database.damage_types) std::ranges::for_each(type.absorb, mark);
    for (const SkillDef& skill : database.skills) std::ranges::for_each(skill.cost, mark, &CostDef::attribute);
}

}  // namespace spellbench
