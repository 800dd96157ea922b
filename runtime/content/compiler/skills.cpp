#include "runtime/content/compiler/hits.hpp"

#include <algorithm>
#include "runtime/content/compiler/own_numbers.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/places.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"

namespace spellbench {
namespace {

DashDef read_dash(const Cursor& dash, const Scope& scope, Compilation& compilation) {
    return {.at = dash["at"].number(),
            .duration = compilation.formula(dash["duration"], scope),
            .speed = compilation.optional_formula(dash["speed"], scope),
            .distance = compilation.optional_formula(dash["distance"], scope),
            .to = dash["to"].written() ? std::optional(read_place(dash["to"], scope, compilation)) : std::nullopt};
}

void read_hits_and_dashes(const Cursor& skill, SkillDef& def, const Scope& scope, Compilation& compilation) {
    CommandPlace place{.scope = scope,
                       .may_be_held = def.max_hold.has_value(),
                       .has_no_target = def.aim == AimKind::Point,
                       .is_in_skill_hits = true};
    if (def.aim == AimKind::Point) place.scope.default_centre = Role::Aim;
    def.hits = read_each(skill["hits"], [&](const Cursor& hit) { return read_hit(hit, place, compilation); });
    def.moves =
        read_each(skill["moves"], [&](const Cursor& dash) { return read_dash(dash, place.scope, compilation); });

    for (const std::uint32_t entry : def.hits) {
        const HitDef& hit = compilation.catalogue.hits[entry];
        def.needs_target = def.needs_target || hit.needs_target;
        def.aims_at_dead = def.aims_at_dead || hit.picking.dead;
        def.remembers_picks = def.remembers_picks || hit.remembers_picks;
        def.has_repeats = def.has_repeats || hit.repeats();
    }
    for (const DashDef& dash : def.moves) def.needs_target = def.needs_target || (dash.to && dash.to->needs_target());
}

void read_cooldown_rules(const Cursor& skill, SkillDef& def, const Scope& scope, Compilation& compilation) {
    def.clock = skill["clock"].optional_choice<Clock>().value_or(compilation.clock);
    def.pay_at = skill["pay_at"].choice<CastMoment>();
    def.cooldown_from = skill["cooldown_from"].choice<CastMoment>();
    def.ignore_cooldown_if = compilation.optional_formula(skill["ignore_cooldown_if"], scope);
    if (const Cursor shared = skill["shared_cooldown"]; shared.written())
        def.shared_cooldowns.push_back({Name(shared["group"].text()), compilation.formula(shared["time"], scope)});
    def.has_own_shared_cooldown = !def.shared_cooldowns.empty();
    for (const auto& [families, shared] : compilation.shared_cooldowns) {
        if (includes_any(def.tags, families)) def.shared_cooldowns.push_back(shared);
    }
    if (const Cursor recast = skill["recast"]; recast.written()) {
        def.recast = {compilation.database.skill(recast["skill"].text()), compilation.formula(recast["window"], scope),
                      compilation.formula(recast["times"], scope)};
    }
}

void note_what_time_scale_follows(SkillDef& def, Compilation& compilation) {
    def.time_scale_follows = live_reads(def.time_scale);
    for (const AttributeRead& read : def.time_scale_follows) {
        compilation.timing_reads.push_back(read);
        if (read.role == Role::Target) def.follows_its_target = true;
    }
}

void read_cast_hooks(const Cursor& skill, SkillDef& def, const Scope& scope, Compilation& compilation) {
    CommandPlace place = command_place(FormulaScope::Skill, scope);
    if (def.aim == AimKind::Point) place.scope.default_centre = Role::Aim;
    def.on_cast = read_commands(skill["on_cast"], place, compilation);
    def.on_end = read_commands(skill["on_end"], place, compilation);
    def.on_interrupt = read_commands(skill["on_interrupt"], place, compilation);
}

}  // namespace

void read_skill(const Cursor& skill, SkillDef& def, Compilation& compilation) {
    const Definitions& database = compilation.database;
    const SkillId id = database.skills.id_of(def);
    const std::size_t rank_lists_before = compilation.rank_lists;
    def.own = declare_own_numbers(skill);
    if (skill["max_hold"].written()) def.max_hold.emplace();
    const Scope scope = skill_scope(def, id);
    read_own_numbers(skill, def.own, scope, compilation);
    def.max_hold = compilation.optional_formula(skill["max_hold"], scope);
    def.symbol = compilation.current_asset;
    def.kind = skill["kind"].choice<SkillKind>();
    def.aim = skill["aim"].choice<AimKind>();
    def.tags = read_tags(skill["tags"], database);
    def.granted_tags = read_tags(skill["granted_tags"], database);
    def.duration = compilation.formula(skill["duration"], scope);
    def.cooldown = compilation.formula(skill["cooldown"], scope);
    def.charges = compilation.formula(skill["charges"], charges_scope(def, id));
    def.time_scale = compilation.formula(skill["time_scale"], scope);
    def.background = skill["background"].boolean();
    def.level = compilation.optional_formula(skill["level"], any_skill_scope());
    def.cost = read_each(skill["cost"], [&](const Cursor& cost) {
        return CostDef{changed_base(cost.name(), cost, compilation), compilation.formula(cost, scope)};
    });
    def.range = compilation.optional_formula(skill["range"], scope);
    def.cast_if = read_condition(skill["cast_if"], database);
    def.interrupt_when = read_condition(skill["interrupt_when"], database);
    def.when = compilation.formula(skill["when"], scope);
    def.cancels = read_families(skill["cancels"], database);
    note_what_time_scale_follows(def, compilation);
    read_cooldown_rules(skill, def, scope, compilation);
    read_hits_and_dashes(skill, def, scope, compilation);
    read_cast_hooks(skill, def, scope, compilation);
    def.passive = read_lasting_effects(skill["passive"], "nobody can have it as a passive", compilation);
    if (!def.passive.empty()) compilation.uses.passives = true;
    def.has_rank_list = compilation.rank_lists != rank_lists_before;
    def.animation = skill["animation"].text();
    def.fx = skill["fx"].text();
}

}  // namespace spellbench
