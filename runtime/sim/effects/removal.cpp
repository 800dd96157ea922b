#include "runtime/sim/effects/removal.hpp"

#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/execution.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {

namespace {

InstanceSlot first_of_effect(Sim& sim, InstanceSlot from, EffectId effect, ActorSlot giver) {
    while (from && (sim[from].effect != effect || (giver && sim[from].source != giver))) from = sim[from].newer;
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
        const InstanceId id = instance.id;
        if (sim[instance.effect].partial_tick) tick_for_the_rest(sim, slot);
        if (instance.id == id) cause = remove_instance(sim, slot, Removal::Expired, cause);
    }
    settle(sim, target, cause);
}

void remove_effect(Sim& sim, ActorSlot target, EffectId effect, std::optional<std::uint32_t> stacks, EventId cause,
                   ActorSlot giver) {
    EventId last_removal = cause;
    for (InstanceSlot next = first_of_effect(sim, sim[target].oldest, effect, giver); next;) {
        const InstanceSlot slot = std::exchange(next, first_of_effect(sim, sim[next].newer, effect, giver));
        if (stacks && *stacks < sim[slot].stacks) {
            if (*stacks > 0) take_stacks(sim, slot, *stacks, cause);
            break;
        }
        if (stacks) *stacks -= sim[slot].stacks;
        last_removal = remove_instance(sim, slot, Removal::Removed, cause);
    }
    settle(sim, target, last_removal);
}

void dispel(Sim& sim, ActorSlot target, const InstanceFilter& filter, std::uint32_t count, bool counts_stacks,
            EventId cause) {
    EventId last_removal = cause;
    for (const InstanceSlot slot : newest_first(sim, target)) {
        if (count == 0) break;
        if (!filter.admits(sim, sim[slot])) continue;
        const std::uint32_t size = counts_stacks ? sim[slot].stacks : 1;
        if (count < size) {
            take_stacks(sim, slot, count, cause);
            break;
        }
        count -= size;
        last_removal = remove_instance(sim, slot, Removal::Dispelled, cause);
    }
    settle(sim, target, last_removal);
}

void extend(Sim& sim, ActorSlot target, const InstanceFilter& filter, TracedValue change, EventId cause) {
    for (const InstanceSlot slot : oldest_first(sim, target)) {
        const auto left = filter.admits(sim, sim[slot]) ? time_left(sim, sim[slot]) : std::nullopt;
        if (!left || change.value == 0) continue;
        const Time extended = std::max(Time{}, *left + change.value);
        extended == 0 ? start_expiry_timer(sim, slot, 0) : set_time_left(sim, slot, extended);
        TracedMath work(sim);
        work.note(work.named(change, Meaning::Extension));
        record_extension(sim, slot, extended - *left, cause);
    }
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
