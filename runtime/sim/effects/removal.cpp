#include "runtime/sim/effects/removal.hpp"

#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/effects/tags.hpp"

namespace spellbench::rules {

namespace {

InstanceSlot first_of_effect(Sim& sim, InstanceSlot from, EffectId effect) {
    while (from && sim[from].effect != effect) from = sim[from].newer;
    return from;
}

}  // namespace

void expire(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const ActorSlot target = instance.target;
    const auto& stacking = sim[instance.effect].stacking;
    EventId cause = instance.applied;
    if (stacking && stacking->expiry == StackExpiry::One && instance.stacks > 1) {
        set_time_left(sim, slot, InstanceMemory(sim, instance)[InstanceMemory::Extra::Duration]);
        take_stacks(sim, slot, 1, cause);
    } else if (sim.state.zone_holds.find(instance.id) != nullptr) {
        sim.cancel(sim[slot].expiry);
        sim[slot].is_only_held = true;
    } else {
        cause = remove_instance(sim, slot, Removal::Expired, cause);
    }
    settle(sim, target, cause);
}

void remove_effect(Sim& sim, ActorSlot target, EffectId effect, std::optional<std::uint32_t> stacks, EventId cause) {
    EventId last_removal = cause;
    for (InstanceSlot next = first_of_effect(sim, sim[target].oldest, effect); next;) {
        const InstanceSlot slot = std::exchange(next, first_of_effect(sim, sim[next].newer, effect));
        if (stacks && *stacks < sim[slot].stacks) {
            if (*stacks > 0) take_stacks(sim, slot, *stacks, cause);
            break;
        }
        if (stacks) *stacks -= sim[slot].stacks;
        last_removal = remove_instance(sim, slot, Removal::Removed, cause);
    }
    settle(sim, target, last_removal);
}

void dispel(Sim& sim, ActorSlot target, const TagFamilies& tags, std::uint32_t count, EventId cause) {
    EventId last_removal = cause;
    for (const InstanceSlot slot : newest_first(sim, target)) {
        if (!matches(sim[sim[slot].effect], tags)) continue;
        last_removal = remove_instance(sim, slot, Removal::Dispelled, cause);
        if (--count == 0) break;
    }
    settle(sim, target, last_removal);
}

void dispel_for_application(Sim& sim, ActorSlot target, const TagFamilies& tags, InstanceSlot spared, EventId cause) {
    EventId last_removal = cause;
    for (const InstanceSlot slot : oldest_first(sim, target)) {
        if (slot == spared || !matches(sim[sim[slot].effect], tags)) continue;
        last_removal = remove_instance(sim, slot, Removal::Dispelled, cause);
    }
    settle(sim, target, last_removal);
}

}  // namespace spellbench::rules
