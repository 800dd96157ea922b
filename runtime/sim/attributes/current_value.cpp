#include "runtime/sim/attributes/current_value.hpp"

#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/attributes/modifier_math.hpp"

namespace spellbench::rules {
namespace {

struct WinningModifiers {
    ScratchList<Slot<HeldModifier>> strongest;  ///< Of each group.
    Slot<HeldModifier> newest_override;
};

WinningModifiers find_winners(Sim& sim, const AttributeState& state) {
    auto strongest = sim.scratch.borrow<Slot<HeldModifier>>();
    Slot<HeldModifier> newest_override;
    for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
        if (!modifier.active) return;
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
    return {std::move(strongest), newest_override};
}

bool counts(Sim& sim, const WinningModifiers& winners, Slot<HeldModifier> slot) {
    const auto& strongest = winners.strongest;
    return sim[slot].active && (sim[slot].group == 0 || std::ranges::find(strongest, slot) != strongest.end());
}

TracedValue combine_modifiers(Sim& sim, TracedMath& work, const AttributeState& state, const WinningModifiers& winners,
                              TracedValue base) {
    TracedValue value = base;
    std::optional<TracedValue> percent;
    const auto each = [&](ModifierOp op, const auto& use) {
        for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
            if (modifier.op == op && counts(sim, winners, slot))
                use(traced_held_value(sim, work, slot), modifier.stacks);
        });
    };
    const auto add = [&](TracedValue amount, std::uint32_t stacks) {
        value = work.add(value, work.stacked(amount, stacks));
    };
    each(ModifierOp::Add, add);
    each(ModifierOp::Percent, [&](TracedValue amount, std::uint32_t stacks) {
        const TracedValue total = work.stacked(amount, stacks);
        percent = percent ? work.add(*percent, total) : total;
    });
    if (percent) value = work.multiply(value, percent_factor(work, *percent));
    each(ModifierOp::Multiply,
         [&](TracedValue factor, std::uint32_t stacks) { value = multiplied(work, value, factor, stacks); });
    each(ModifierOp::AddFinal, add);
    return value;
}

void set_losers_aside(Sim& sim, TracedMath& work, const AttributeState& state, const WinningModifiers& winners,
                      TracedValue result) {
    for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
        if (winners.newest_override ? slot == winners.newest_override : counts(sim, winners, slot)) return;
        const TracedValue lost = traced_held_value(sim, work, slot);
        work.set_aside(result, work.named(lost, modifier.active ? Meaning::Outranked : Meaning::Paused));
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
                                                    bool& overflowed) {
    TracedMath work(sim);
    const AttributeState& state = sim.attribute(actor, attribute);
    constexpr std::uint32_t most_walked = 64;
    if (std::max(state.intricate_count, sim[actor].instance_count) > most_walked && !work.explaining()) [[unlikely]] {
        const Number plain_total = Number::from_millionths(state.plain_total);
        if (const auto folded = fold_of(sim, state).applied_to(sim, base.value, plain_total)) {
            overflowed = folded->overflowed;
            return {folded->value};
        }
    }
    const WinningModifiers winners = find_winners(sim, state);
    TracedValue result = winners.newest_override ? traced_held_value(sim, work, winners.newest_override)
                                                 : combine_modifiers(sim, work, state, winners, base);
    if (work.explaining()) {
        result = work.named(result, Meaning::Plain);
        set_losers_aside(sim, work, state, winners, result);
    }
    overflowed = work.overflowed();
    return result;
}

}  // namespace spellbench::rules
