#include "runtime/sim/attributes/current_value.hpp"

#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/attributes/modifier_math.hpp"

namespace spellbench::rules {
namespace {

struct Winners {
    ScratchList<Slot<HeldModifier>> strongest;  ///< Of each group.
    Slot<HeldModifier> newest_override;
};

Winners find_winners(Sim& sim, const AttributeState& state) {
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

bool counts(Sim& sim, const Winners& winners, Slot<HeldModifier> slot) {
    const auto& strongest = winners.strongest;
    return sim[slot].active && (sim[slot].group == 0 || std::ranges::find(strongest, slot) != strongest.end());
}

Figure combine_modifiers(Sim& sim, Working& work, const AttributeState& state, const Winners& winners, Figure base) {
    Figure value = base;
    std::optional<Figure> percent;
    const auto each = [&](ModifierOp op, const auto& use) {
        for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
            if (modifier.op == op && counts(sim, winners, slot)) use(held_figure(sim, work, slot), modifier.stacks);
        });
    };
    const auto add = [&](Figure amount, std::uint32_t stacks) {
        value = work.add(value, work.stacked(amount, stacks));
    };
    each(ModifierOp::Add, add);
    each(ModifierOp::Percent, [&](Figure amount, std::uint32_t stacks) {
        const Figure total = work.stacked(amount, stacks);
        percent = percent ? work.add(*percent, total) : total;
    });
    if (percent) value = work.multiply(value, percent_factor(work, *percent));
    each(ModifierOp::Multiply,
         [&](Figure factor, std::uint32_t stacks) { value = multiplied(work, value, factor, stacks); });
    each(ModifierOp::AddFinal, add);
    return value;
}

void set_losers_aside(Sim& sim, Working& work, const AttributeState& state, const Winners& winners, Figure result) {
    for_each_held(sim, state, [&](Slot<HeldModifier> slot, const HeldModifier& modifier) {
        if (winners.newest_override ? slot == winners.newest_override : counts(sim, winners, slot)) return;
        const Figure lost = held_figure(sim, work, slot);
        work.set_aside(result, work.named(lost, modifier.active ? Meaning::Outranked : Meaning::Paused));
    });
}

}  // namespace

SPELLBENCH_APART Figure clamped(Sim& sim, ActorSlot actor, AttributeId attribute, Figure figure) {
    Working work(sim);
    const Bounds& bounds = sim.bounds(actor, *sim[attribute].bounds_slot);
    const Subject subject{.actor = sim[actor].id, .attribute = attribute};
    figure = work.at_most(figure, work.given(bounds.max, Meaning::Max, subject));
    return work.at_least(figure, work.given(bounds.min, Meaning::Min, subject));
}

SPELLBENCH_APART Figure with_held_modifiers(Sim& sim, ActorSlot actor, AttributeId attribute, Figure base,
                                            bool& overflowed) {
    Working work(sim);
    const AttributeState& state = sim.attribute(actor, attribute);
    constexpr std::uint32_t most_walked = 64;
    if (std::max(state.intricate_count, sim[actor].instance_count) > most_walked && !work.explaining()) [[unlikely]] {
        const Number plain_total = Number::from_millionths(state.plain_total);
        if (const auto folded = fold_of(sim, state).applied_to(sim, base.value, plain_total)) {
            overflowed = folded->overflowed;
            return {folded->value};
        }
    }
    const Winners winners = find_winners(sim, state);
    Figure result =
        winners.newest_override ? held_figure(sim, work, winners.newest_override) : combine_modifiers(sim, work, state, winners, base);
    if (work.explaining()) {
        result = work.named(result, Meaning::Plain);
        set_losers_aside(sim, work, state, winners, result);
    }
    overflowed = work.overflowed();
    return result;
}

}  // namespace spellbench::rules
