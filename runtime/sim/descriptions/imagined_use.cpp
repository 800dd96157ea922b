#include "runtime/sim/descriptions/imagined_use.hpp"

#include "runtime/sim/attributes/only_for.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/skills/ranks.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/dry_run.hpp"

namespace spellbench::rules {
namespace {

bool lands_on_its_source(const AssetPart& part) {
    if (part.hit) return part.hit->picking.targets == Targets::Self;
    // What no hit or command applies is a passive or a starting effect.
    return !part.command || part.command->target.role == Role::Source;
}

}  // namespace

ImaginedUse::ImaginedUse(Sim& sim, const AssetRef& asset, ActorSlot actor, ActorSlot target, std::optional<Number> rank)
    : sim_(sim) {
    scope_[Role::Source] = scope_.dice_owner = actor;
    scope_[Role::Target] = target;
    scope_.level = sim[actor].level;
    if (asset.skill != SkillId::None) {
        start_skill(asset.skill, rank);
    } else if (asset.effect != EffectId::None) {
        take_after_instance(asset.effect);
        scope_.level = rank.value_or(scope_.level);
        start_effect(asset.effect);
    } else {
        scope_[Role::Owner] = actor;
    }
}

ImaginedUse::ImaginedUse(const ImaginedUse& outer, const AppliedEffect& applied)
    : ImaginedUse(outer.sim_, outer.hook_scope(), applied) {}

ImaginedUse::ImaginedUse(Sim& sim, const EvalScope& around, const AppliedEffect& applied) : sim_(sim) {
    const bool is_added_by_talent = around.effect != EffectId::None && !applied.by.hit && !applied.by.command;
    scope_[Role::Source] = scope_.dice_owner = around[Role::Source];
    scope_[Role::Target] = around[lands_on_its_source(applied.by) && !is_added_by_talent ? Role::Source : Role::Target];
    scope_.origin = around.origin;
    scope_.level = around.level;
    tags_ = {.skill = applied.by.is_skills_hit ? around.origin : SkillId::None, .hit = applied.by.hit};
    if (const Command* command = applied.by.command) {
        if (command->level) scope_.level = evaluate(sim_, *command->level, around).value;
        callers_.assign(sim_[applied.effect].callers.size(), unset);
        for (const CallerSetting& setting : command->set) {
            // One that has no value spoils only the numbers that read it.
            const Evaluation result = try_evaluate(sim_, setting.value, around);
            if (setting.slot && !result.fault) callers_[*setting.slot] = result.traced.value;
        }
    }
    start_effect(applied.effect);
}

void ImaginedUse::start_skill(SkillId skill, std::optional<Number> rank) {
    const CastRequest request{scope_[Role::Source], skill, scope_[Role::Target]};
    scope_ = skill_scope(sim_, request, scope_.level);
    scope_.level = rank ? modified(sim_, SkillField::Rank, {*rank}, SkillUse{request.caster, skill}).value
                        : read_rank(sim_, request, scope_);
    start_own_data(sim_[skill].own);
}

/// An effect that the target has is described as it was given.
void ImaginedUse::take_after_instance(EffectId effect) {
    for (const InstanceSlot slot : oldest_first(sim_, scope_[Role::Target])) {
        if (sim_[slot].effect != effect || sim_[slot].source != scope_[Role::Source]) continue;
        const EvalScope given = scope_of(sim_, sim_[slot], EventId::None);
        scope_.level = given.level;
        scope_.origin = given.origin;
        callers_.assign(given.callers.begin(), given.callers.end());
    }
}

void ImaginedUse::start_effect(EffectId effect) {
    const EffectDef& definition = sim_[effect];
    tags_.effect = scope_.effect = effect;
    tags_.counts_only_for = true;
    for (const AttributeRead& read : definition.captures) {
        const ActorSlot actor = scope_[read.role];
        const AttributeState& state = sim_.attribute(actor, read.attribute);
        const bool is_special = !read.base && counts_only_for(sim_, actor, &tags_);
        captures_.push_back(is_special  ? value_for_action(sim_, actor, read.attribute, tags_)
                            : read.base ? state.base
                                        : state.current);
    }
    scope_.captured = captures_.data();
    scope_.callers = callers_;
    scope_.action = &tags_;
    start_own_data(definition.own);

    // A duration that has no value spoils only the numbers that show it.
    DryRun& dry_run = *sim_.host.dry_run;
    const std::optional<Fault> earlier = dry_run.fault;
    const bool expires = definition.policy == DurationPolicy::HasDuration;
    dry_run.find(scope_.locals)->left = expires ? effect_duration() : for_ever;
    dry_run.fault = earlier;
}

void ImaginedUse::start_own_data(const OwnNumbers& own) {
    DryRun& dry_run = *sim_.host.dry_run;
    scope_.locals = dry_run.add_locals();
    for (const DataDef& datum : own.data) {
        const Evaluation start = try_evaluate(sim_, datum.start, scope_);
        if (!start.fault) dry_run.find(scope_.locals)->data.push_back({datum.name.symbol, start.traced.value});
    }
}

EvalScope ImaginedUse::hook_scope() const {
    EvalScope scope = scope_;
    if (scope.effect == EffectId::None) return scope;
    for (const Role role : {Role::Owner, Role::Other, Role::Subject}) scope[role] = scope[Role::Target];
    scope[Role::Giver] = scope[Role::Source];
    return scope;
}

Time ImaginedUse::effect_duration() const {
    const EffectDef& effect = sim_[scope_.effect];
    const Time written = evaluate(sim_, effect.duration, scope_).value * effect.duration_multiplier;
    const SkillUse use{scope_[Role::Source], scope_.origin, &tags_, scope_[Role::Target]};
    return std::max(Time{}, modified(sim_, SkillField::EffectDuration, {written}, use).value);
}

}  // namespace spellbench::rules
