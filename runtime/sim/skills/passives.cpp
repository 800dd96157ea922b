#include "runtime/sim/skills/passives.hpp"

#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/effects/stacking.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/skills/ranks.hpp"

namespace spellbench::rules {
namespace {

/// Returns whether anything changed.
bool update_given_passives(Sim& sim, ActorSlot actor, EventId cause) {
    bool has_changed = false;
    for (std::size_t place = sim.extra(actor, &ActorExtras::passives).size(); place-- > 0;) {
        const Passive passive = sim.extra(actor, &ActorExtras::passives)[place];
        const InstanceSlot slot = find_instance(sim, actor, passive.instance);
        if (std::ranges::count(sim[passive.skill].passive, passive.effect) == 0 ||
            !has_learned(sim, actor, passive.skill)) {
            sim.pool<Passive>().erase_in_order(sim.extras(actor).passives,
                                               sim.extra(actor, &ActorExtras::passives)[place]);
            if (slot) settle(sim, actor, remove_instance(sim, slot, Removal::Removed, cause));
            has_changed = true;
        } else if (const Number rank = rank_of(sim, actor, passive.skill); slot && sim[slot].level != rank) {
            change_rank(sim, slot, rank, cause);
            has_changed = true;
        }
    }
    return has_changed;
}

bool give_new_passives(Sim& sim, ActorSlot actor, EventId cause) {
    bool has_changed = false;
    for (const SkillId skill : learned_skills(sim, actor)) {
        for (const EffectId effect : sim[skill].passive) {
            const auto is_it = [&](const Passive& each) { return each.skill == skill && each.effect == effect; };
            if (std::ranges::any_of(sim.extra(actor, &ActorExtras::passives), is_it)) continue;
            const std::uint64_t instances_before = sim.state.instances;
            apply_effect(sim, {.effect = effect,
                               .source = actor,
                               .target = actor,
                               .level = rank_of(sim, actor, skill),
                               .origin = skill,
                               .cause = cause});
            const InstanceId started{sim.state.instances == instances_before ? 0 : sim.state.instances};
            sim.pool<Passive>().push(sim.extras(actor).passives, {skill, effect, started});
            has_changed = true;
        }
    }
    return has_changed;
}

}  // namespace

SPELLBENCH_NOINLINE void update_passives(Sim& sim, ActorSlot actor, EventId cause) {
    // A passive may teach a skill or raise a rank. Past so many rounds of that, they set each other off without end.
    constexpr int most_rounds = 8;
    for (int round = 0; round < most_rounds && sim[actor].alive; ++round) {
        const bool has_changed = update_given_passives(sim, actor, cause);
        if (!give_new_passives(sim, actor, cause) && !has_changed) break;
    }
    std::erase(sim.scratch.stale, Stale{Stale::Kind::Passives, index_of(sim[actor].id), actor.index});
}

}  // namespace spellbench::rules
