#pragma once

#include <optional>

#include "runtime/sim/actions/action.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

// How items and talents change a skill's numbers. An actor without any pays one test of a flag for each number.
namespace spellbench::rules {

inline bool has_skill_modifiers(Sim& sim, ActorSlot actor) {
    return actor && sim[actor].traits.has(Trait::SkillModifiers);
}

/// One use of a skill's number.
struct SkillUse {
    ActorSlot owner;
    SkillId skill = SkillId::None;  ///< The action's origin, if there is an action.
    const ActionTags* action = nullptr;
    ActorSlot victim;
    EventId cause = EventId::None;
    SkillId asked = SkillId::None;  ///< For a rank: the skill that this one is cast in place of.
    /// If set, a fault goes here and nothing is recorded, as for what games read between steps.
    std::optional<Fault>* fault = nullptr;
    const TickShare* share = nullptr;  ///< A partial tick gets only its share of what is added.
};

inline SkillUse skill_use(const Action& action, const ActionTags& tags) {
    return {action.source, action.origin, &tags, action.target, action.cause, SkillId::None, nullptr, action.share};
}

/// The use of which `scope` reads a number.
inline SkillUse skill_use(const EvalScope& scope) {
    return {.owner = scope.dice_owner, .skill = scope.origin, .action = scope.action, .cause = scope.cause};
}

/// Whether the use's skill and action together meet the condition.
bool meets(const Sim& sim, const SkillUse& use, const Condition& condition);
bool covers(const Sim& sim, const SkillModifierDef& modifier, const SkillUse& use);

/// Calls `visit` with the instance and the modifier, for each active one of that field, oldest first.
void for_each_skill_modifier(Sim& sim, ActorSlot owner, SkillField field, const auto& visit) {
    find_active(sim, owner, Trait::SkillModifiers, [&](InstanceSlot slot, const EffectDef& effect) {
        for (const SkillModifierDef& modifier : effect.skill_modifiers) {
            if (modifier.field == field) visit(slot, modifier);
        }
        return false;
    });
}

/// What the formulas of the instance's skill modifiers and conversions read.
EvalScope talent_scope(Sim& sim, const Instance& instance, const SkillUse& use);
/// For explanations: entry `place` of one of the instance's lists.
Subject talent_subject(Sim& sim, const Instance& instance, std::size_t place);

/// Reads its `when` and its magnitude.
SkillChange read_change(Sim& sim, InstanceSlot slot, const SkillModifierDef& modifier, const SkillUse& use);
/// Folds them as an attribute's modifiers. `changes` are oldest first, and are spent afterwards.
TracedValue apply_changes(Sim& sim, TracedValue base, std::span<SkillChange> changes, const SkillUse& use);

/// `base` after the owner's modifiers of that field.
TracedValue modified(Sim& sim, SkillField field, TracedValue base, const SkillUse& use);
/// The same for an `Op::Value` node of a skill. It records nothing. Nothing if no modifier covers it.
std::optional<Evaluation> modified_value(Sim& sim, const Node& node, const EvalScope& scope, TracedValue base);
/// The same for what an action gives its target: healing, a shield or an effect's duration.
TracedValue modified(Sim& sim, SkillField field, TracedValue base, const Action& action);

/// The effects that skill modifiers add to a skill's hit on another actor.
ScratchList<AddedEffect> added_effects(Sim& sim, const Action& landing);

/// One of a skill's numbers as written and modified. `scope` names the skill and its caster.
inline TracedValue signed_skill_number(Sim& sim, SkillField field, const Formula& written, const EvalScope& scope) {
    const TracedValue value = evaluate(sim, written, scope);
    if (!has_skill_modifiers(sim, scope.dice_owner) || scope.origin == SkillId::None) [[likely]]
        return value;
    return modified(sim, field, value, skill_use(scope));
}

/// The same for one that is never negative.
inline TracedValue skill_number(Sim& sim, SkillField field, const Formula& written, const EvalScope& scope) {
    return TracedMath(sim).not_negative(signed_skill_number(sim, field, written, scope));
}

/// If skill modifiers had a say in the count, leaves a note for the next event: the launch or spawn that uses it.
void note_count(Sim& sim, SkillField field, TracedValue count, const EvalScope& scope);

inline std::uint32_t skill_count(Sim& sim, SkillField field, const Formula& written, const EvalScope& scope) {
    const TracedValue count = skill_number(sim, field, written, scope);
    if (sim.host.explainer != nullptr) [[unlikely]]
        note_count(sim, field, count, scope);
    return as_count(count.value);
}

/// A count for which a written -1 means "no end", which no modifier changes and none can make.
Number count_or_endless(Sim& sim, SkillField field, const Formula& written, const EvalScope& scope);

}  // namespace spellbench::rules
