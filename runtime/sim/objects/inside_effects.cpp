#include "runtime/sim/objects/inside_effects.hpp"

#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {

namespace {

/// The instance that the same source has left on one who comes back.
InstanceId still_lingering(Sim& sim, const Application& application, Time linger) {
    for (const InstanceSlot slot : oldest_first(sim, application.target)) {
        const Instance& instance = sim[slot];
        if (instance.effect == application.effect && instance.source == application.source &&
            sim.state.zone_holds.find(instance.id) == nullptr && time_left(sim, instance).value_or(never) <= linger)
            return instance.id;
    }
    return InstanceId::None;
}

}  // namespace

std::optional<Hold> hold_effect(Sim& sim, Application application, Time linger) {
    Hold hold{sim[application.target].id, linger > 0 ? still_lingering(sim, application, linger) : InstanceId::None};
    application.hold = &hold;
    if (hold.instance == InstanceId::None) apply_effect(sim, application);
    if (hold.instance == InstanceId::None) return std::nullopt;
    ++sim.state.zone_holds[hold.instance];
    return hold;
}

void release_hold(Sim& sim, const Hold& hold, Time linger, EventId cause) {
    const std::uint32_t holds_left = --sim.state.zone_holds[hold.instance];
    if (holds_left == 0) sim.state.zone_holds.erase(hold.instance);
    const ActorSlot actor = sim.slot_of(hold.actor);
    const InstanceSlot slot = actor ? find_instance(sim, actor, hold.instance) : InstanceSlot{};
    if (!slot) return;
    Instance& instance = sim[slot];
    const bool was_only_held = instance.is_only_held;
    const Time gained = linger - time_left(sim, instance).value_or(0);
    if (gained > 0 && sim[instance.effect].policy == DurationPolicy::HasDuration) {
        instance.is_only_held = false;
        set_time_left(sim, slot, linger);
        TracedMath work(sim);
        work.note(work.given(linger, Meaning::Linger));
        record_extension(sim, slot, gained, cause);
    }
    if (instance.is_only_held && holds_left == 0) {
        cause = remove_instance(sim, slot, Removal::Removed, cause);
    } else if (was_only_held ? instance.stacks > std::max(holds_left, 1U) : hold.added_stack && instance.stacks > 1) {
        take_stacks(sim, slot, 1, cause);
    }
    settle(sim, actor, cause);
}

}  // namespace spellbench::rules
