#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/hits.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

bool read_per_stack(const Cursor& owner, const Formula& formula) {
    const Cursor per_stack = owner["per_stack"];
    return per_stack.written() ? per_stack.boolean() : !reads(formula, Op::Stacks);
}

std::uint32_t group_number(const std::string& name, Compilation& compilation) {
    if (name.empty()) return 0;
    auto& groups = compilation.modifier_groups;
    return groups.try_emplace(name, static_cast<std::uint32_t>(groups.size() + 1)).first->second;
}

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
    if (scope.held && def.attribute != AttributeId::None) def.live_reads = present_reads(def.magnitude);
    for (const AttributeRead& read : def.live_reads)
        compilation.live_dependencies.push_back({read, def.attribute, magnitude});
    return def;
}

void read_modifiers(const Cursor& modifiers, EffectDef& def, Compilation& compilation) {
    Scope scope = effect_scope(def);
    std::uint32_t place = 0;
    for (const Cursor& modifier : modifiers.items()) {
        scope.held = def.lasts() && (!def.period || modifier["hold"].boolean());
        (scope.held ? def.held : def.executed).emplace_back(read_modifier(modifier, scope, compilation)).place =
            place++;
    }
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
    def.duration = compilation.formula(effect["duration"], scope);
    def.duration_multiplier = effect["duration_multiplier"].number();
    def.period = compilation.optional_formula(effect["period"], scope);
    def.chance = compilation.formula(effect["chance"], scope);
    read_modifiers(effect["modifiers"], def, compilation);

    const Cursor damage = effect["damage"], heal = effect["heal"];
    def.damage = read_damage(damage, scope, compilation);
    if (def.damage) def.damage->per_stack = read_per_stack(damage, def.damage->amount);
    def.heal = read_heal(heal, scope, compilation);
    if (def.heal) def.heal->per_stack = read_per_stack(heal, def.heal->amount);

    if (const Cursor shield = effect["shield"]; shield.written()) {
        def.shield = {compilation.formula(shield["amount"], scope),
                      read_condition(shield["if_tags"], compilation.database)};
    }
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

ReactionDef read_reaction(const Cursor& reaction, const EffectDef& effect, Compilation& compilation) {
    // An unknown point has been reported; this one allows every command, so that none is blamed for it.
    const ActionPoint point = reaction["on"].optional_choice<ActionPoint>().value_or(ActionPoint::BeforeCauseDamage);
    CommandPlace place = command_place(FormulaScope::Reaction, reaction_scope(effect));
    place.point = point;
    return {.on = point,
            .if_tags = read_condition(reaction["if_tags"], compilation.database),
            .when = compilation.formula(reaction["when"], place.scope),
            .cooldown = compilation.formula(reaction["cooldown"], place.scope),
            .chain = reaction["chain"].boolean(),
            .then = read_commands(reaction["then"], place, compilation)};
}

void read_control(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    def.untargetable = effect["untargetable"].optional_choice<Untargetable>();
    if (def.untargetable) compilation.uses.untargetable = true;
    def.ends_with = read_ends_with(effect["ends_with"], compilation).value_or(EndsWith::Nothing);
    if (effect["aura"].written()) def.aura = read_aura(effect["aura"], compilation);
    def.traits.set_if(Trait::Untargetable, def.untargetable.has_value());
    def.traits.set_if(Trait::Taunts, effect["taunts"].boolean());
    def.traits.set_if(Trait::BlocksMovement, effect["blocks_movement"].boolean());
    def.traits.set_if(Trait::Aura, def.aura.has_value());
}

void sum_up_traits(EffectDef& def, const Definitions::Uses& uses) {
    Traits& traits = def.traits;
    traits.set_if(Trait::Conditions,
                  !def.active_while.empty() || !def.remove_when.empty() || !def.remove_unless.empty());
    traits.set_if(Trait::Immunity, !def.immune_to.empty());
    traits.set_if(Trait::Shield, def.shield.has_value());
    traits.set_if(Trait::BlocksSkills, !def.blocks_skills.empty());
    traits.set_if(Trait::GrantsSkills, !def.granted_skills.empty());
    traits.set_if(Trait::Responds, traits.has(Trait::Immunity) || traits.has(Trait::Shield) ||
                                       traits.has(Trait::BlocksSkills) || traits.has(Trait::GrantsSkills) ||
                                       traits.has(Trait::Untargetable) || traits.has(Trait::Taunts) ||
                                       traits.has(Trait::BlocksMovement) || !def.reactions.empty());
    traits.set_if(Trait::HasApplyChecks, traits.has(Trait::Conditions) || !def.apply_if.empty() ||
                                             !def.chance.is_constant() || def.chance.constant < 1);
    traits.set_if(Trait::RemovalHooks, !def.on_expire.empty() || !def.on_dispel.empty() || !def.on_remove.empty());
    for (const ModifierDef& modifier : def.held) {
        for (const AttributeRead& read : modifier.live_reads)
            traits.set(read.role == Role::Source ? Trait::LiveSource : Trait::LiveTarget);
    }
    traits.set_if(Trait::Extras, def.shield || def.resume == Resume::Tick || def.resume == Resume::Freeze ||
                                     (def.stacking && def.stacking->expiry == StackExpiry::One));
    traits.set_if(Trait::KeepsOrigin,
                  def.lasts() && (def.damage || def.heal || traits.has(Trait::RemovalHooks) || !def.on_tick.empty() ||
                                  !def.on_overflow.empty() || !def.reactions.empty() || def.aura));
    const bool starts_things = traits.has(Trait::KeepsOrigin) || (def.lasts() && !def.on_apply.empty());
    traits.set_if(Trait::KeepsTies, def.ends_with != EndsWith::Nothing || (starts_things && uses.casts));
    const bool has_later_hooks = traits.has(Trait::RemovalHooks) || !def.on_tick.empty() || !def.on_overflow.empty();
    traits.set_if(Trait::KeepsAim, has_later_hooks && uses.aim_in_hooks);
    traits.set_if(Trait::MayBeParent, starts_things && uses.ties_to_parents);
    traits.set_if(Trait::RoundedPeriod, def.policy == DurationPolicy::HasDuration && def.period &&
                                            (!def.period->is_constant() || looks_rounded(def.period->constant)));
    traits.set_if(Trait::Memory, traits.has(Trait::Extras) || traits.has(Trait::KeepsOrigin) ||
                                     traits.has(Trait::KeepsAim) || traits.has(Trait::KeepsTies) ||
                                     traits.has(Trait::RoundedPeriod) || !def.captures.empty() ||
                                     !def.callers.empty() || !def.reactions.empty());
    traits.set_if(Trait::FixedTicks,
                  std::ranges::all_of(def.executed, &Formula::is_constant, &ModifierDef::magnitude) && !def.damage &&
                      !def.heal && def.on_tick.empty());
    for (const ReactionDef& reaction : def.reactions) def.reacts_to.set(reaction.on);
}

}  // namespace

void read_effect(const Cursor& effect, EffectDef& def, Compilation& compilation) {
    def.symbol = compilation.current_asset;
    def.execute_immediately = effect["execute_immediately"].boolean();
    def.resume = effect["resume"].choice<Resume>();
    read_numbers(effect, def, compilation);
    read_tags_and_conditions(effect, def, compilation.database);
    read_control(effect, def, compilation);
    const std::size_t aim_reads = compilation.aim_reads;
    read_hooks(effect, def, compilation);
    if (compilation.aim_reads != aim_reads) compilation.uses.aim_in_hooks = true;
    def.reactions =
        read_each(effect["reactions"], [&](const Cursor& item) { return read_reaction(item, def, compilation); });
}

void sum_up_effects(Definitions& database) {
    for (EffectDef& effect : database.effects) sum_up_traits(effect, database.uses);
}

}  // namespace spellbench
