#include "runtime/sim/effects/time_rates.hpp"

#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {
namespace {

Number time_rate_for(Sim& sim, InstanceSlot covered) {
    Number product = 1;
    find_active(sim, sim[covered].target, Trait::TimeRates, [&](InstanceSlot slot, const EffectDef& effect) {
        for (const TimeRateDef& rule : effect.time_rates) {
            if (slot == covered || !matches(sim[sim[covered].effect], rule.tags)) continue;
            const Instance& giver = sim[slot];
            TracedMath work(sim);
            const TracedValue rate = work.not_negative(evaluate(sim, rule.rate, scope_of(sim, giver, giver.applied)));
            work.note(work.named(
                rate, Meaning::TimeRate,
                {.actor = sim[giver.source].id, .effect = giver.effect, .instance = giver.id, .as_of = giver.applied}));
            product = product * rate.value;
        }
        return false;
    });
    return product;
}

void set_time_rate(Sim& sim, InstanceSlot slot, Number rate, EventId cause) {
    InstanceMemory memory(sim, sim[slot]);
    if (rate == memory.time_rate()) return;
    const auto left = time_left(sim, sim[slot]);
    memory[RareMemory::TimeRate] = rate;
    if (!left) return;
    set_time_left(sim, slot, *left);
    record_extension(sim, slot, 0, cause);
}

}  // namespace

void update_time_rates(Sim& sim, ActorSlot actor, EventId cause) {
    for (const InstanceSlot slot : oldest_first(sim, actor)) {
        if (!sim[sim[slot].effect].has_time_rate) continue;
        const NotesOnHold others(sim);
        set_time_rate(sim, slot, time_rate_for(sim, slot), cause);
        drop_notes(sim);  // Those of a rate that moved no expiry.
    }
}

}  // namespace spellbench::rules
