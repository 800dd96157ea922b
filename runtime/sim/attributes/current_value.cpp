#include "runtime/sim/attributes/current_value.hpp"

#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/attributes/modifier_math.hpp"
#include "runtime/sim/attributes/only_for.hpp"

namespace spellbench::rules {
namespace {

struct WinningModifiers {
    ScratchList<Slot<HeldModifier>> strongest;  ///< Of each group.
    Slot<HeldModifier> newest_override;
    const ActionTags* action = nullptr;
};

bool is_active(Sim& sim, Slot<HeldModifier> slot, const ActionTags* action) {
    return sim[slot].active || (action != nullptr && is_only_for(sim, slot, *action));
}

WinningModifiers find_winners(Sim& sim, const AttributeState& state, const ActionTags* action) {
    auto strongest = sim.scratch.borrow<Slot<HeldModifier>>();
    Slot<HeldModifier> newest_override;
    for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
        if (!is_active(sim, slot, action)) return;
        if (modifier.op == ModifierOp::Override) newest_override = slot;
        if (modifier.group == 0) return;
        const auto rival = std::ranges::find_if(strongest, [&](Slot<HeldModifier> other) {
            return sim[other].group == modifier.group && sim[other].op == modifier.op;
        });
        if (rival == strongest.end()) {
            strongest.push_back(slot);
        } else if (strength_of(modifier) >= strength_of(sim[*rival])) {
            *rival = slot;
        }
    });
    return {std::move(strongest), newest_override, action};
}

bool counts(Sim& sim, const WinningModifiers& winners, Slot<HeldModifier> slot) {
    const auto& strongest = winners.strongest;
    return is_active(sim, slot, winners.action) &&
           (sim[slot].group == 0 || std::ranges::find(strongest, slot) != strongest.end());
}

TracedValue combine_winners(Sim& sim, TracedMath& work, const AttributeState& state, const WinningModifiers& winners,
                            TracedValue base) {
    return combine_modifiers(work, base, [&](ModifierOp op, const auto& use) {
        for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
            if (modifier.op == op && counts(sim, winners, slot))
                use(traced_held_value(sim, work, slot), modifier.stacks);
        });
    });
}

void set_losers_aside(Sim& sim, TracedMath& work, const AttributeState& state, const WinningModifiers& winners,
                      TracedValue result) {
    for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
        if (winners.newest_override ? slot == winners.newest_override : counts(sim, winners, slot)) return;
        const TracedValue lost = traced_held_value(sim, work, slot);
        const Meaning idle = sim[modifier.instance].paused ? Meaning::Paused : Meaning::NotForThis;
        work.set_aside(result, work.named(lost, is_active(sim, slot, winners.action) ? Meaning::Outranked : idle));
    });
}

}  // namespace

SPELLBENCH_NOINLINE TracedValue clamped(Sim& sim, ActorSlot actor, AttributeId attribute, TracedValue traced) {
    TracedMath work(sim);
    const Bounds& bounds = sim.bounds(actor, *sim[attribute].bounds_slot);
    const Subject subject{.actor = sim[actor].id, .attribute = attribute};
    traced = work.at_most(traced, work.given(bounds.max, Meaning::Max, subject));
    return work.at_least(traced, work.given(bounds.min, Meaning::Min, subject));
}

SPELLBENCH_NOINLINE TracedValue with_held_modifiers(Sim& sim, ActorSlot actor, AttributeId attribute, TracedValue base,
                                                    bool& overflowed, const ActionTags* action) {
    TracedMath work(sim);
    const AttributeState& state = sim.attribute(actor, attribute);
    constexpr std::uint32_t most_walked = 64;
    if (std::max(state.intricate_count, sim[actor].instance_count) > most_walked && !work.explaining() &&
        action == nullptr) [[unlikely]] {
        const Number plain_total = Number::from_millionths(state.plain_total);
        if (const auto folded = fold_of(sim, state).applied_to(sim, base.value, plain_total)) {
            overflowed = folded->overflowed;
            return {folded->value};
        }
    }
    const WinningModifiers winners = find_winners(sim, state, action);
    TracedValue result = winners.newest_override ? traced_held_value(sim, work, winners.newest_override)
                                                 : combine_winners(sim, work, state, winners, base);
    if (work.explaining()) {
        result = work.named(result, Meaning::Plain);
        set_losers_aside(sim, work, state, winners, result);
    }
    overflowed = work.overflowed();
    return result;
}

}  // namespace spellbench::rules
