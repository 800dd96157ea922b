#include "runtime/sim/objects/inside_effects.hpp"

#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"

namespace spellbench::rules {

std::optional<Hold> hold_effect(Sim& sim, Application application) {
    Hold hold{sim[application.target].id};
    application.hold = &hold;
    apply_effect(sim, application);
    if (hold.instance == InstanceId::None) return std::nullopt;
    ++sim.state.zone_holds[hold.instance];
    return hold;
}

void release_hold(Sim& sim, const Hold& hold, EventId cause) {
    const std::uint32_t holds_left = --sim.state.zone_holds[hold.instance];
    if (holds_left == 0) sim.state.zone_holds.erase(hold.instance);
    const ActorSlot actor = sim.slot_of(hold.actor);
    if (!actor) return;
    for (const InstanceSlot slot : newest_first(sim, actor)) {
        const Instance& instance = sim[slot];
        if (instance.id != hold.instance) continue;
        if (instance.is_only_held && holds_left == 0) {
            cause = remove_instance(sim, slot, Removal::Removed, cause);
        } else if (instance.is_only_held ? instance.stacks > holds_left : hold.added_stack && instance.stacks > 1) {
            take_stacks(sim, slot, 1, cause);
        }
        return settle(sim, actor, cause);
    }
}

}  // namespace spellbench::rules
