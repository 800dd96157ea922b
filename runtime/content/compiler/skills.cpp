#include "runtime/content/compiler/hits.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/places.hpp"
#include "runtime/content/compiler/readers.hpp"

namespace spellbench {
namespace {

DashDef read_dash(const Cursor& dash, const Scope& scope, Compilation& compilation) {
    return {.at = dash["at"].number(),
            .duration = compilation.formula(dash["duration"], scope),
            .speed = compilation.optional_formula(dash["speed"], scope),
            .distance = compilation.optional_formula(dash["distance"], scope),
            .to = dash["to"].written() ? std::optional(read_place(dash["to"], scope, compilation)) : std::nullopt};
}

void read_hits_and_dashes(const Cursor& skill, SkillDef& def, Compilation& compilation) {
    CommandPlace place{.scope = skill_scope(), .has_no_target = def.aim == AimKind::Point};
    if (def.aim == AimKind::Point) place.scope.default_centre = Role::Aim;
    def.hits = read_each(skill["hits"], [&](const Cursor& hit) { return read_hit(hit, place, compilation); });
    def.moves =
        read_each(skill["moves"], [&](const Cursor& dash) { return read_dash(dash, place.scope, compilation); });

    for (const std::uint32_t entry : def.hits) {
        const HitDef& hit = compilation.catalogue.hits[entry];
        def.needs_target = def.needs_target || hit.needs_target;
        def.aims_at_dead = def.aims_at_dead || hit.picking.dead;
        def.remembers_picks = def.remembers_picks || hit.remembers_picks;
    }
    for (const DashDef& dash : def.moves) def.needs_target = def.needs_target || (dash.to && dash.to->needs_target());
}

void read_cast_hooks(const Cursor& skill, SkillDef& def, Compilation& compilation) {
    CommandPlace place = command_place(FormulaScope::Skill, skill_scope());
    if (def.aim == AimKind::Point) place.scope.default_centre = Role::Aim;
    def.on_cast = read_commands(skill["on_cast"], place, compilation);
    def.on_end = read_commands(skill["on_end"], place, compilation);
    def.on_interrupt = read_commands(skill["on_interrupt"], place, compilation);
}

}  // namespace

void read_skill(const Cursor& skill, SkillDef& def, Compilation& compilation) {
    const Definitions& database = compilation.database;
    const Scope scope = skill_scope();
    def.symbol = compilation.current_asset;
    def.kind = skill["kind"].choice<SkillKind>();
    def.aim = skill["aim"].choice<AimKind>();
    def.tags = read_tags(skill["tags"], database);
    def.granted_tags = read_tags(skill["granted_tags"], database);
    def.duration = compilation.formula(skill["duration"], scope);
    def.cooldown = compilation.formula(skill["cooldown"], scope);
    def.charges = compilation.formula(skill["charges"], charges_scope());
    def.time_scale = compilation.formula(skill["time_scale"], scope);
    def.background = skill["background"].boolean();
    def.level = compilation.optional_formula(skill["level"], scope);
    def.cost = read_each(skill["cost"], [&](const Cursor& cost) {
        return CostDef{changed_base(cost.name(), cost, compilation), compilation.formula(cost, scope)};
    });
    def.range = compilation.optional_formula(skill["range"], scope);
    def.cast_if = read_condition(skill["cast_if"], database);
    def.interrupt_when = read_condition(skill["interrupt_when"], database);
    def.when = compilation.formula(skill["when"], scope);
    def.cancels = read_families(skill["cancels"], database);
    read_hits_and_dashes(skill, def, compilation);
    read_cast_hooks(skill, def, compilation);
    def.animation = skill["animation"].text();
    def.fx = skill["fx"].text();
}

}  // namespace spellbench
