#include "runtime/sim/formulas/queries.hpp"

#include "runtime/sim/actions/reactions.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/state/locals.hpp"
#include "runtime/sim/turns/turns.hpp"

namespace spellbench::rules::queries {
namespace {

Number truth(bool holds) { return holds ? 1 : 0; }

Pose first_pose(const FunctionCall& query) {
    return query.actor ? pose_of(query.sim, query.actor) : pose_of(query.sim, query.node.actor.role, query.scope);
}

Pose second_pose(const FunctionCall& query) {
    return query.second_actor ? pose_of(query.sim, query.second_actor)
                              : pose_of(query.sim, query.node.second_actor.role, query.scope);
}

/// Whether the skill has the tag that the call names, if it names one.
bool is_skill_asked_for(const FunctionCall& query, SkillId skill) {
    return query.node.item == no_item ||
           includes(query.sim[skill].tags, query.sim.db().family(static_cast<TagId>(query.node.item)));
}

/// The actor's instances of the effect; with a second actor, only those from it.
void for_each_instance_asked_for(const FunctionCall& query, const auto& visit) {
    for (const InstanceSlot slot : oldest_first(query.sim, query.actor)) {
        const Instance& instance = query.sim[slot];
        const bool is_from_source = !query.second_actor || instance.source == query.second_actor;
        if (instance.effect == EffectId{query.node.item} && is_from_source) visit(instance);
    }
}

}  // namespace

Number has_tag(const FunctionCall& query) {
    return truth(rules::has_tag(query.sim, query.actor, query.sim.db().family(static_cast<TagId>(query.node.item))));
}

Number stacks_of(const FunctionCall& query) {
    Number stacks;
    for_each_instance_asked_for(query, [&](const Instance& instance) { stacks += instance.stacks; });
    return stacks;
}

Number remaining(const FunctionCall& query) {
    Time longest;
    for_each_instance_asked_for(query, [&](const Instance& instance) {
        longest = std::max(longest, time_left(query.sim, instance).value_or(for_ever));
    });
    return longest;
}

Number cooldown(const FunctionCall& query) { return cooldown_left(query.sim, query.actor, SkillId{query.node.item}); }

Number charges(const FunctionCall& query) { return charges_left(query.sim, query.actor, SkillId{query.node.item}); }

Number is_alive(const FunctionCall& query) { return truth(query.sim[query.actor].alive); }

Number alive(const FunctionCall& query) {
    const std::uint32_t* count = query.sim.state.living_by_team.find(query.node.symbol);
    return count != nullptr ? *count : 0;
}

Number same(const FunctionCall& query) { return truth(query.actor == query.second_actor); }

Number distance(const FunctionCall& query) {
    return spellbench::distance(first_pose(query).position, second_pose(query).position, query.arithmetic);
}

Number x(const FunctionCall& query) { return first_pose(query).position.x; }
Number y(const FunctionCall& query) { return first_pose(query).position.y; }
Number z(const FunctionCall& query) { return first_pose(query).position.z; }

Number level(const FunctionCall& query) { return query.sim[query.actor].level; }

Number is_enemy(const FunctionCall& query) {
    return truth(query.sim[query.actor].team != query.sim[query.second_actor].team);
}

Number is_moving(const FunctionCall& query) {
    const Slot<Motion> slot = query.sim[query.actor].motion;
    if (!slot) return 0;
    const Motion& motion = query.sim[slot];
    // A chaser's stride ends just as it takes the next.
    return truth(motion.paused_at == unset && motion.leg.from != motion.leg.to && query.sim.now() <= motion.leg.end());
}

Number angle(const FunctionCall& query) {
    const Pose own = first_pose(query);
    const Vector way = second_pose(query).position - own.position;
    return covers_ground(way) ? angle_between(own.facing, facing_of(way)) : Number{};
}

Number has_acted(const FunctionCall& query) { return truth(rules::has_acted(query.sim, query.actor)); }

Number action_has(const FunctionCall& query) {
    const Definitions& content = query.sim.db();
    const EvalScope& scope = query.scope;
    // Between actions, a skill or an effect stands for its own.
    const ActionTags own{.skill = scope.effect == EffectId::None ? scope.origin : SkillId::None,
                         .effect = scope.effect};
    return truth(rules::has_tag(content, scope.action != nullptr ? *scope.action : own,
                                content.family(static_cast<TagId>(query.node.item))));
}

Number is_casting(const FunctionCall& query) {
    const Slot<Cast> cast = query.sim[query.actor].running_cast;
    return truth(cast && is_skill_asked_for(query, query.sim[cast].skill));
}

Number since_cast(const FunctionCall& query) {
    Time since = for_ever;
    for (const LastCast& last : query.sim.extra(query.actor, &ActorExtras::last_casts)) {
        if (is_skill_asked_for(query, last.skill)) since = query.sim.now() - last.began;
    }
    return since;
}

Number shield_of(const FunctionCall& query) {
    Sim& sim = query.sim;
    Number points;
    for (const InstanceSlot slot : sim[sim[query.actor].responders]) {
        const auto& shield = sim[sim[slot].effect].shield;
        const bool counts = query.node.item == no_item
                                ? shield && shield->absorbs == Absorbs::Damage && !sim[slot].paused
                                : shield && sim[slot].effect == EffectId{query.node.item};
        if (counts)
            points = query.arithmetic.add(points, InstanceMemory(sim, sim[slot])[InstanceMemory::Extra::Shield]);
    }
    return points;
}

Number resting(const FunctionCall& query) {
    Time longest;
    for_each_instance_asked_for(
        query, [&](const Instance& instance) { longest = std::max(longest, rest_left(query.sim, instance)); });
    return longest;
}

Number data_of(const FunctionCall& query) {
    const Number* newest = nullptr;
    for_each_instance_asked_for(query, [&](const Instance& instance) {
        newest = find_datum(query.sim, InstanceMemory(query.sim, instance).locals(), query.node.symbol);
    });
    return newest != nullptr ? *newest : Number{};
}

Number in_state(const FunctionCall& query) {
    const StateDef* state = present_state(query.sim, query.sim[query.actor].machine);
    return truth(state != nullptr && state->id.symbol == query.node.symbol);
}

}  // namespace spellbench::rules::queries
