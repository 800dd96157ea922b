#include "runtime/sim/skills/skill_modifiers.hpp"

#include "runtime/sim/attributes/modifier_math.hpp"
#include "runtime/sim/effects/execution.hpp"
#include "runtime/sim/effects/instance_memory.hpp"

namespace spellbench::rules {
namespace {

TracedValue read_talent_formula(Sim& sim, const Formula& formula, const EvalScope& scope, const SkillUse& use) {
    if (use.fault == nullptr) return evaluate(sim, formula, scope);
    const Evaluation result = try_evaluate(sim, formula, scope);
    if (!*use.fault) *use.fault = result.fault;
    return result.traced;
}

void report_talent_overflow(Sim& sim, TracedMath& work, const SkillUse& use) {
    if (!work.overflowed()) return;
    if (use.fault == nullptr) return record_overflow(sim, use.cause, "skill modifiers");
    if (!*use.fault) *use.fault = Fault::Overflow;
}

void outrank(TracedMath& work, SkillChange& change) {
    change.counts = false;
    change.value = work.named(change.value, Meaning::Outranked);
}

/// Of each group only the strongest counts, and of equals the newest.
void outrank_the_weaker(TracedMath& work, std::span<SkillChange> changes) {
    const auto strength = [](const SkillChange& each) { return strength_of(each.op, each.value.value, each.stacks); };
    for (SkillChange& change : changes) {
        if (!change.counts || change.group == 0) continue;
        SkillChange* best = &change;
        for (SkillChange& rival : std::span(&change + 1, changes.data() + changes.size())) {
            if (!rival.counts || rival.group != change.group || rival.op != change.op) continue;
            outrank(work, strength(rival) >= strength(*best) ? *std::exchange(best, &rival) : rival);
        }
        best->group = 0;
    }
}

ScratchList<SkillChange> read_changes(Sim& sim, SkillField field, Symbol value_name, const SkillUse& use) {
    auto changes = sim.scratch.borrow<SkillChange>();
    for_each_skill_modifier(sim, use.owner, field, [&](InstanceSlot slot, const SkillModifierDef& modifier) {
        if (modifier.value_name == value_name && covers(sim, modifier, use))
            changes.push_back(read_change(sim, slot, modifier, use));
    });
    return changes;
}

}  // namespace

bool meets(const Sim& sim, const SkillUse& use, const Condition& condition) {
    const auto is_of = [&](SkillId skill, TagFamily family) {
        return skill != SkillId::None && includes(sim[skill].tags, family);
    };
    return holds(condition, [&](TagFamily family) {
        return is_of(use.skill, family) || is_of(use.asked, family) ||
               (use.action != nullptr && has_tag(sim.db(), *use.action, family));
    });
}

bool covers(const Sim& sim, const SkillModifierDef& modifier, const SkillUse& use) {
    const bool is_its_skill =
        modifier.skill == SkillId::None || modifier.skill == use.skill || modifier.skill == use.asked;
    return is_its_skill && meets(sim, use, modifier.if_tags);
}

EvalScope talent_scope(Sim& sim, const Instance& instance, const SkillUse& use) {
    EvalScope scope = scope_of(sim, instance, use.cause);
    scope[Role::Owner] = scope.dice_owner = instance.target;
    scope[Role::Giver] = instance.source;
    scope[Role::Target] = use.victim;
    scope.action = use.action;
    return scope;
}

Subject talent_subject(Sim& sim, const Instance& instance, std::size_t place) {
    return {.actor = sim[instance.source].id,
            .effect = instance.effect,
            .instance = instance.id,
            .index = static_cast<std::uint32_t>(place),
            .as_of = instance.applied};
}

SkillChange read_change(Sim& sim, InstanceSlot slot, const SkillModifierDef& modifier, const SkillUse& use) {
    const Instance& instance = sim[slot];
    const ActionTags of_the_skill{.skill = use.skill};
    EvalScope scope = talent_scope(sim, instance, use);
    if (scope.action == nullptr) scope.action = &of_the_skill;
    const Subject subject = talent_subject(sim, instance, &modifier - sim[instance.effect].skill_modifiers.data());
    TracedMath work(sim);
    const TracedValue when = read_talent_formula(sim, modifier.when, scope, use);
    if (when.value == 0) return {.value = work.named(when, Meaning::Unmet, subject), .counts = false};
    TracedValue value =
        work.times(read_talent_formula(sim, modifier.magnitude, scope, use), modifier.multiplier, Meaning::Multiplier);
    if (use.share != nullptr && (modifier.op == ModifierOp::Add || modifier.op == ModifierOp::AddFinal)) {
        const Subject ticking{.effect = use.action->effect};
        value = work.scale(value, work.given(use.share->passed, Meaning::TimePassed, ticking),
                           work.given(use.share->period, Meaning::Period, ticking));
    }
    report_talent_overflow(sim, work, use);
    return {.value = work.named(value, Meaning::SkillModifier, subject),
            .stacks = modifier.per_stack ? instance.stacks : 1,
            .group = modifier.group,
            .op = modifier.op};
}

TracedValue apply_changes(Sim& sim, TracedValue base, std::span<SkillChange> changes, const SkillUse& use) {
    if (changes.empty()) return base;
    TracedMath work(sim);
    outrank_the_weaker(work, changes);
    const SkillChange* newest_override = nullptr;
    for (const SkillChange& change : changes) {
        if (change.counts && change.op == ModifierOp::Override) newest_override = &change;
    }
    for (SkillChange& change : changes) {
        if (newest_override != nullptr && change.counts && &change != newest_override) outrank(work, change);
    }
    const auto each = [&](ModifierOp op, const auto& take) {
        for (const SkillChange& change : changes) {
            if (change.counts && change.op == op) take(change.value, change.stacks);
        }
    };
    const TracedValue result = work.named(
        newest_override != nullptr ? newest_override->value : combine_modifiers(work, base, each), Meaning::Plain);
    for (const SkillChange& change : changes) {
        if (!change.counts) work.set_aside(result, change.value);
    }
    report_talent_overflow(sim, work, use);
    return result;
}

SPELLBENCH_NOINLINE TracedValue modified(Sim& sim, SkillField field, TracedValue base, const SkillUse& use) {
    auto changes = read_changes(sim, field, {}, use);
    return apply_changes(sim, base, changes, use);
}

std::optional<Evaluation> modified_value(Sim& sim, const Node& node, const EvalScope& scope, TracedValue base) {
    if (!has_skill_modifiers(sim, scope.dice_owner)) return std::nullopt;
    Evaluation result;
    // A value is the same number wherever its skill reads it, so the action in hand does not count.
    const SkillUse use{.owner = scope.dice_owner, .skill = SkillId{node.item}, .fault = &result.fault};
    auto changes = read_changes(sim, SkillField::Value, node.symbol, use);
    if (changes.empty()) return std::nullopt;
    result.traced = apply_changes(sim, base, changes, use);
    return result;
}

SPELLBENCH_NOINLINE TracedValue modified(Sim& sim, SkillField field, TracedValue base, const Action& action) {
    const ActionTags tags = action.tags();
    return modified(sim, field, base, skill_use(action, tags));
}

SPELLBENCH_NOINLINE ScratchList<AddedEffect> added_effects(Sim& sim, const Action& landing) {
    auto effects = sim.scratch.borrow<AddedEffect>();
    const ActionTags tags = landing.tags();
    const SkillUse use{landing.source, landing.skill, &tags, landing.target, landing.cause};
    for_each_skill_modifier(
        sim, use.owner, SkillField::Effects, [&](InstanceSlot slot, const SkillModifierDef& modifier) {
            if (!covers(sim, modifier, use) || !is_true(sim, modifier.when, talent_scope(sim, sim[slot], use))) return;
            const Subject talent =
                talent_subject(sim, sim[slot], &modifier - sim[sim[slot].effect].skill_modifiers.data());
            for (const EffectId effect : modifier.effects)
                effects.push_back({effect, TracedMath(sim).given(1, Meaning::AddedEffect, talent)});
        });
    return effects;
}

SPELLBENCH_NOINLINE void note_count(Sim& sim, SkillField field, TracedValue count, const EvalScope& scope) {
    // A repeat is read after its cast has been recorded, and before any event of its own.
    if (sim.host.explainer == nullptr || count.term == TermId::None || field == SkillField::Repeat) return;
    if ((*sim.host.explainer)[count.term].meaning != Meaning::Plain || scope.origin == SkillId::None) return;
    TracedMath work(sim);
    const Subject subject{.skill = scope.origin, .index = static_cast<std::uint32_t>(field)};
    work.note_on(EventId{sim.state.events + 1}, work.named(count, Meaning::Count, subject));
}

Number count_or_endless(Sim& sim, SkillField field, const Formula& written, const EvalScope& scope) {
    const TracedValue count = evaluate(sim, written, scope);
    if (count.value < 0 || !has_skill_modifiers(sim, scope.dice_owner) || scope.origin == SkillId::None)
        return floor(count.value);
    const TracedValue changed = modified(sim, field, count, skill_use(scope));
    note_count(sim, field, changed, scope);
    return std::max(Number{}, floor(changed.value));
}

}  // namespace spellbench::rules
