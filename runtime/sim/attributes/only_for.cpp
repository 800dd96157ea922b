#include "runtime/sim/attributes/only_for.hpp"

#include "runtime/sim/actions/action.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/attributes/held_modifiers.hpp"

namespace spellbench::rules {

bool is_only_for(Sim& sim, Slot<HeldModifier> modifier, const ActionTags& action) {
    return sim[modifier].is_only_for && !sim[sim[modifier].instance].paused &&
           holds(sim, action, modifier_at(sim, modifier).only_for);
}

std::optional<TracedValue> fold_for_action(Sim& sim, ActorSlot actor, AttributeId attribute, const ActionTags& action) {
    bool any_counts = false;
    for_each_held(sim, sim.attribute(actor, attribute), [&](Slot<HeldModifier> slot, const HeldModifier&) {
        any_counts = any_counts || is_only_for(sim, slot, action);
    });
    if (!any_counts) return std::nullopt;
    TracedMath work(sim);
    bool stopped_at_the_bound = false;
    const TracedValue base = traced_base(sim, work, actor, attribute);
    return within_bounds(sim, actor, attribute,
                         with_held_modifiers(sim, actor, attribute, base, stopped_at_the_bound, &action));
}

SPELLBENCH_NOINLINE Number value_for_action(Sim& sim, ActorSlot actor, AttributeId attribute,
                                            const ActionTags& action) {
    const auto folded = fold_for_action(sim, actor, attribute, action);
    return folded ? folded->value : sim.attribute(actor, attribute).current;
}

}  // namespace spellbench::rules
