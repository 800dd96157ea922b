#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/hits.hpp"
#include "runtime/content/compiler/own_numbers.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/reactions.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/content/compiler/talents.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

bool reads_the_time(const Formula& formula) { return reads(formula, Op::Age) || reads(formula, Op::TimeLeft); }

AttributeId held_attribute(const Cursor& attribute, Compilation& compilation) {
    const AttributeId id = compilation.database.attribute(attribute.text());
    if (id != AttributeId::None && compilation.database.attributes[id].is_pool) {
        compilation.error(attribute, concat("'", attribute.text(), "' is a pool (life, or absorbs damage, or a skill ",
                                            "costs it), so no modifier can be held on it; hold it on the pool's max, ",
                                            "or change the pool with an instant or ticking effect"));
    }
    return id;
}

ModifierDef read_modifier(const Cursor& modifier, const Scope& scope, Compilation& compilation) {
    const Cursor attribute = modifier["attribute"];
    const Cursor magnitude = modifier["magnitude"];
    ModifierDef def;
    def.attribute =
        scope.held ? held_attribute(attribute, compilation) : changed_base(attribute.text(), attribute, compilation);
    def.op = modifier["op"].choice<ModifierOp>();
    def.group = group_number(modifier["group"].text(), compilation);
    def.magnitude = compilation.formula(magnitude, scope);
    def.multiplier = modifier["multiplier"].number();
    def.per_stack = read_per_stack(modifier, def.magnitude);
    def.reads_stacks = reads(def.magnitude, Op::Stacks);
    def.reads_data = reads(def.magnitude, Op::Local);
    def.only_for = read_condition(modifier["only_for"], compilation.database);
    def.has_only_for = !def.only_for.empty();
    if (def.has_only_for && !scope.held)
        compilation.error(modifier["only_for"], "'only_for' is for a held modifier, and this one changes the base");
    if (scope.held && def.attribute != AttributeId::None) def.live_reads = present_reads(def.magnitude);
    for (const AttributeRead& read : def.live_reads)
        compilation.live_dependencies.push_back({read, def.attribute, magnitude});
    return def;
}

/// Such a modifier is held, which decides what else it may read; so this looks before the real reading.
bool changes_with_time(const Cursor& magnitude, const EffectDef& effect, Compilation& compilation) {
    const bool may = has_text_with(magnitude.json(), "age") || has_text_with(magnitude.json(), "time_left") ||
                     (magnitude.json().is_text() && !effect.own.values.empty());
    std::vector<FormulaError> reported_later;
    return may &&
           reads_the_time(resolve_formula(magnitude.text(), hook_scope(effect), compilation.lookup, reported_later));
}

void read_modifiers(const Cursor& modifiers, EffectDef& def, Compilation& compilation) {
    Scope scope = effect_scope(def);
    std::uint32_t place = 0;
    for (const Cursor& modifier : modifiers.items()) {
        const bool fades = changes_with_time(modifier["magnitude"], def, compilation);
        if (fades && !def.period) {
            compilation.error(modifier["magnitude"],
                              "a modifier that reads 'age' or 'time_left' is read again at each "
                              "tick, so its effect needs a 'period'");
        }
        scope.held =
            def.lasts() && (!def.period || fades || modifier["hold"].boolean() || modifier["only_for"].written());
        ModifierDef& read =
            (scope.held ? def.held : def.executed).emplace_back(read_modifier(modifier, scope, compilation));
        read.place = place++;
        read.is_read_each_tick = scope.held && def.period &&
                                 (fades || reads(read.magnitude, Op::CountNear) || reads(read.magnitude, Op::SumNear));
    }
}

ShieldDef read_shield(const Cursor& shield, const Scope& scope, Compilation& compilation) {
    return {.amount = compilation.formula(shield["amount"], scope),
            .if_tags = read_condition(shield["if_tags"], compilation.database),
            .absorbs = shield["absorbs"].choice<Absorbs>(),
            .priority = shield["priority"].number(),
            .rate = compilation.formula(shield["rate"], scope)};
}

ExclusiveDef read_exclusive(const Cursor& exclusive, const Scope& scope, Compilation& compilation) {
    const TagId tag = compilation.database.tag(exclusive["tag"].text());
    return {.tag = tag == TagId::None ? TagFamilies{} : TagFamilies{compilation.database.family(tag)},
            .limit = compilation.formula(exclusive["limit"], scope),
            .by = exclusive["by"].choice<ExclusiveBy>()};
}

StackingDef read_stacking(const Cursor& stacking, const Scope& scope, Compilation& compilation) {
    return {.by = stacking["by"].choice<StackBy>(),
            .limit = compilation.optional_formula(stacking["limit"], scope).value_or(Number{limits::stacks}),
            .duration = stacking["duration"].choice<StackDuration>(),
            .max_duration = compilation.optional_formula(stacking["max_duration"], scope),
            .period = stacking["period"].choice<StackPeriod>(),
            .expiry = stacking["expiry"].choice<StackExpiry>(),
            .overflow = stacking["overflow"].choice<StackOverflow>(),
            .tick_on_stack = stacking["tick_on_stack"].boolean()};
}

void read_numbers(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    const Scope scope = effect_scope(def);
    read_own_numbers(effect, def.own, scope, compilation);
    def.duration = compilation.formula(effect["duration"], scope);
    def.duration_multiplier = effect["duration_multiplier"].number();
    def.period = compilation.optional_formula(effect["period"], scope);
    if (def.period) def.period_follows = live_reads(*def.period);
    compilation.timing_reads.insert(compilation.timing_reads.end(), def.period_follows.begin(),
                                    def.period_follows.end());
    def.chance = compilation.formula(effect["chance"], scope);
    read_modifiers(effect["modifiers"], def, compilation);

    def.damage = read_damage(effect["damage"], scope, compilation);
    def.heal = read_heal(effect["heal"], scope, compilation);
    if (const Cursor shield = effect["shield"]; shield.written()) def.shield = read_shield(shield, scope, compilation);
    if (const Cursor rule = effect["exclusive"]; rule.written())
        def.exclusive = read_exclusive(rule, scope, compilation);
    def.time_rates = read_each(effect["time_rates"], [&](const Cursor& rate) {
        return TimeRateDef{read_families(rate["tags"], compilation.database), compilation.formula(rate["rate"], scope)};
    });
    if (def.stacking) def.stacking = read_stacking(effect["stacking"], scope, compilation);
}

void read_tags_and_conditions(const Cursor& effect, EffectDef& def, const Definitions& database) {
    def.tags = read_tags(effect["tags"], database);
    def.granted_tags = read_tags(effect["granted_tags"], database);
    def.granted_skills = read_ids(effect["granted_skills"], database, &Definitions::skill);
    sort_without_repeats(def.granted_skills);
    def.blocks_skills = read_families(effect["blocks_skills"], database);
    def.remove_effects_with_tags = read_families(effect["remove_effects_with_tags"], database);
    def.immune_to = read_families(effect["immune_to"], database);
    def.apply_if = read_condition(effect["apply_if"], database);
    def.active_while = read_condition(effect["active_while"], database);
    def.remove_when = read_condition(effect["remove_when"], database);
    def.remove_unless = read_condition(effect["remove_unless"], database);
}

void read_hooks(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    const CommandPlace place = command_place(FormulaScope::Hook, hook_scope(def));
    def.on_apply = read_commands(effect["on_apply"], place, compilation);
    def.on_tick = read_commands(effect["on_tick"], place, compilation);
    def.on_expire = read_commands(effect["on_expire"], place, compilation);
    def.on_dispel = read_commands(effect["on_dispel"], place, compilation);
    def.on_remove = read_commands(effect["on_remove"], place, compilation);
    def.on_overflow = read_commands(effect["on_overflow"], place, compilation);
}

void read_control(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    def.untargetable = effect["untargetable"].optional_choice<Untargetable>();
    if (def.untargetable) compilation.uses.untargetable = true;
    def.ends_with = read_ends_with(effect["ends_with"], compilation).value_or(EndsWith::Nothing);
    if (effect["aura"].written()) def.aura = read_aura(effect["aura"], def, compilation);
    def.traits.set_if(Trait::Untargetable, def.untargetable.has_value());
    def.traits.set_if(Trait::Taunts, effect["taunts"].boolean());
    def.traits.set_if(Trait::BlocksMovement, effect["blocks_movement"].boolean());
    def.traits.set_if(Trait::Aura, def.aura.has_value());
}

}  // namespace

void read_effect(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    def.symbol = compilation.current_asset;
    def.execute_immediately = effect["execute_immediately"].boolean();
    def.resume = effect["resume"].choice<Resume>();
    def.clock = effect["clock"].optional_choice<Clock>().value_or(compilation.clock);
    def.partial_tick = effect["partial_tick"].boolean();
    const std::size_t time_reads = compilation.time_reads;
    read_numbers(effect, def, compilation);
    read_tags_and_conditions(effect, def, compilation.database);
    read_control(effect, def, compilation);
    const std::size_t aim_reads = compilation.aim_reads;
    read_hooks(effect, def, compilation);
    if (compilation.aim_reads != aim_reads) compilation.uses.aim_in_hooks = true;
    read_reactions(effect, def, compilation);
    read_talents(effect, def, compilation);
    def.reads_its_time = compilation.time_reads != time_reads;
}

}  // namespace spellbench
