#include "runtime/sim/effects/time_rates.hpp"

#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"

namespace spellbench::rules {
namespace {

Number time_rate_for(Sim& sim, InstanceSlot covered) {
    Number product = 1;
    find_active(sim, sim[covered].target, Trait::TimeRates, [&](InstanceSlot slot, const EffectDef& effect) {
        for (const TimeRateDef& rule : effect.time_rates) {
            if (slot != covered && matches(sim[sim[covered].effect], rule.tags))
                product = product * evaluate_size(sim, rule.rate, scope_of(sim, sim[slot], sim[slot].applied));
        }
        return false;
    });
    return product;
}

}  // namespace

void update_time_rates(Sim& sim, ActorSlot actor) {
    for (const InstanceSlot slot : oldest_first(sim, actor)) {
        if (!sim[sim[slot].effect].has_time_rate) continue;
        const Number rate = time_rate_for(sim, slot);
        InstanceMemory memory(sim, sim[slot]);
        if (rate == memory.time_rate()) continue;
        const auto left = time_left(sim, sim[slot]);
        memory[RareMemory::TimeRate] = rate;
        if (!left) continue;
        set_time_left(sim, slot, *left);
        record_extension(sim, slot, 0, EventId::None);
    }
}

}  // namespace spellbench::rules
