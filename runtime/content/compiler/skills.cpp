#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/readers.hpp"

namespace spellbench {
namespace {

HitDef read_hit(const Cursor& hit, Compilation& compilation) {
    const Scope scope = skill_scope();
    const Cursor cue = hit["cue"];
    return {.at = hit["at"].number(),
            .picking = read_picking(hit, compilation.database),
            .when = compilation.formula(hit["when"], scope),
            .travel = compilation.formula(hit["travel"], scope),
            .damage = read_damage(hit["damage"], hit_amount_scope(), compilation),
            .heal = read_heal(hit["heal"], hit_amount_scope(), compilation),
            .effects = read_ids(hit["effects"], compilation.database, &Definitions::effect),
            .cue = cue.text().empty() ? std::nullopt : std::optional(compilation.note_cue(cue.text()))};
}

DashDef read_dash(const Cursor& dash) {
    return {dash["at"].number(), dash["duration"].number(), dash["distance"].number()};
}

}  // namespace

void read_skill(const Cursor& skill, SkillDef& def, Compilation& compilation) {
    const Definitions& database = compilation.database;
    const Scope scope = skill_scope();
    def.symbol = compilation.asset_in_hand;
    def.kind = skill["kind"].choice<SkillKind>();
    def.tags = read_tags(skill["tags"], database);
    def.granted_tags = read_tags(skill["granted_tags"], database);
    def.duration = compilation.formula(skill["duration"], scope);
    def.cooldown = compilation.formula(skill["cooldown"], scope);
    def.charges = read_count(skill["charges"]).value_or(1);
    def.time_scale = compilation.formula(skill["time_scale"], scope);
    def.background = skill["background"].boolean();
    def.level = compilation.optional_formula(skill["level"], scope);
    def.cost = read_each(skill["cost"], [&](const Cursor& cost) {
        return CostDef{changed_base(cost.name(), cost, compilation), compilation.formula(cost, scope)};
    });
    def.range = skill["range"].optional_number();
    def.cast_if = read_condition(skill["cast_if"], database);
    def.interrupt_when = read_condition(skill["interrupt_when"], database);
    def.when = compilation.formula(skill["when"], scope);
    def.cancels = read_families(skill["cancels"], database);
    def.hits = read_each(skill["hits"], [&](const Cursor& hit) { return read_hit(hit, compilation); });
    def.moves = read_each(skill["moves"], read_dash);
    def.animation = skill["animation"].text();
    def.fx = skill["fx"].text();
}

}  // namespace spellbench
