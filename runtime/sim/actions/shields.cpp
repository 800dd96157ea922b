#include "runtime/sim/actions/shields.hpp"

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {
namespace {

Number& points_left(Sim& sim, InstanceSlot shield) {
    return InstanceMemory(sim, sim[shield])[InstanceMemory::Extra::Shield];
}

/// In the order in which they absorb.
ScratchList<InstanceSlot> shields_against(Sim& sim, const Action& action, Absorbs absorbs) {
    auto shields = sim.scratch.borrow<InstanceSlot>();
    find_active(sim, action.target, Trait::Shield, [&](InstanceSlot slot, const EffectDef& effect) {
        const bool stands = effect.shield->absorbs == absorbs && points_left(sim, slot) > 0 &&
                            holds(sim, action.tags(), effect.shield->if_tags) && !ignores(action.hit, effect);
        if (stands) shields.push_back(slot);
        return false;
    });
    std::ranges::sort(shields, {}, [&](InstanceSlot slot) {
        return std::pair(-sim[sim[slot].effect].shield->priority, sim[slot].id);
    });
    return shields;
}

/// Takes the shield's points, and returns how much of `amount` they absorb.
Number absorb(Sim& sim, InstanceSlot shield, Number amount, Number rate, Number shield_rate) {
    Number& left = points_left(sim, shield);
    Arithmetic arithmetic;
    const Number needed = arithmetic.scale(amount, shield_rate, rate);
    if (needed <= left) {
        left -= needed;
        return amount;
    }
    return std::min(amount, arithmetic.scale(std::exchange(left, 0), rate, shield_rate));
}

}  // namespace

SPELLBENCH_NOINLINE TracedValue drain_shields(Sim& sim, const Action& action, Absorbs absorbs, TracedValue amount,
                                              Number shield_rate, std::vector<InstanceSlot>& broken) {
    TracedMath work(sim);
    const ActionTags tags = action.tags();
    for (const InstanceSlot slot : shields_against(sim, action, absorbs)) {
        const Instance& instance = sim[slot];
        const Subject subject{.effect = instance.effect, .instance = instance.id, .as_of = instance.applied};
        EvalScope scope = scope_of(sim, instance, action.cause);
        scope.action = &tags;
        const TracedValue rate = evaluate(sim, sim[instance.effect].shield->rate, scope);
        if (rate.value <= 0) continue;
        const TracedValue taken =
            work.given(absorb(sim, slot, amount.value, rate.value, shield_rate), Meaning::Shield, subject);
        if (rate.value != 1) work.set_aside(taken, work.named(rate, Meaning::ShieldRate, subject));
        if (shield_rate != 1) work.set_aside(taken, work.given(shield_rate, Meaning::ShieldRate));
        work.note_on(action.cause, taken);
        amount = work.subtract(amount, taken);
        wake_machine_of(sim, action.target);
        if (points_left(sim, slot) == 0) broken.push_back(slot);
        if (amount.value == 0) break;
    }
    return amount;
}

SPELLBENCH_NOINLINE void remove_broken_shields(Sim& sim, const Action& action, std::span<const InstanceSlot> broken) {
    EventId last_removal = EventId::None;
    for (const InstanceSlot slot : broken) last_removal = remove_instance(sim, slot, Removal::Depleted, action.cause);
    settle(sim, action.target, last_removal);
}

}  // namespace spellbench::rules
