#include "runtime/sim/skills/places.hpp"

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/formulas/dice.hpp"

namespace spellbench::rules {
namespace {

std::optional<Pose> anchor_of(Sim& sim, const PlaceDef& place, const EvalScope& scope, ActorSlot source,
                              ActorSlot target) {
    using enum PlaceDef::Anchor;
    if (place.anchor == OwnSource || place.anchor == Coordinates) return pose_of(sim, source);
    if (place.anchor == OwnTarget)
        return sim.is_there(target) ? std::optional(Pose{position_of(sim, target), sim[source].facing}) : std::nullopt;
    if (is_a_place(place.word.role)) return pose_of(sim, place.word.role, scope);
    const ActorSlot actor = resolve_readable(sim, place.word, scope);
    return actor ? std::optional(pose_of(sim, actor)) : std::nullopt;
}

Vector random_offset(Sim& sim, const EvalScope& scope, Number radius) {
    const auto any_up_to = [&](Number most) {
        return Number::from_millionths(static_cast<std::int64_t>(draw(sim, scope, most.millionths() - 1)) + 1);
    };
    // The root spreads spots evenly over the disc, and not evenly over the radius.
    const Number length = radius * sqrt(any_up_to(1));
    return Heading(any_up_to(360)).step(length);
}

}  // namespace

Pose pose_of(Sim& sim, ActorSlot actor) { return {position_of(sim, actor), sim[actor].facing}; }

Pose pose_of(Sim& sim, Role place, const EvalScope& scope) {
    if (place == Role::Here && scope.hit != nullptr && scope.hit->here) return *scope.hit->here;
    const ActorSlot source = scope[Role::Source], target = scope[Role::Target];
    const Pose own = source ? pose_of(sim, source) : Pose{};
    const bool has_aim = scope.hit != nullptr && scope.hit->aim;
    if (place == Role::Here || (!has_aim && !(source && sim.is_there(target)))) return own;

    const Aim aim = has_aim ? *scope.hit->aim : aim_at(sim, source, target);
    const ActorSlot actor = sim.slot_in_memory(aim.actor);
    const Vector position = actor ? position_of(sim, actor) : aim.point;
    if (aim.heading != unset) return {position, aim.heading};
    return {position, covers_ground(position - aim.from) ? facing_of(position - aim.from) : own.facing};
}

Aim aim_at(Sim& sim, ActorSlot source, ActorSlot target) {
    return {sim[target].id, position_of(sim, target), position_of(sim, source)};
}

Aim keepable(const Sim& sim, Aim aim) {
    if (!sim.slot_in_memory(aim.actor)) aim.actor = ActorId::None;
    return aim;
}

std::optional<Place> locate(Sim& sim, const PlaceDef& place, const EvalScope& scope, ActorSlot source,
                            ActorSlot target) {
    const bool is_fixed = place.anchor == PlaceDef::Anchor::Coordinates;
    const auto anchor = source || !is_fixed ? anchor_of(sim, place, scope, source, target) : Pose{};
    if (!anchor || place.numbers.empty()) return anchor ? std::optional(Place{*anchor}) : std::nullopt;
    const auto number = [&](std::size_t index) { return evaluate(sim, place.numbers[index], scope).value; };
    if (is_fixed) return Place{{{number(0), number(1), number(2)}, anchor->facing}};

    Place found{*anchor, number(0)};
    found.facing += found.turn;
    const Number ahead = number(1), right = number(2), scatter = number(3);
    if (ahead != 0) found.position = found.position + Heading(found.facing).step(ahead);
    if (right != 0) found.position = found.position + Heading(found.facing + 90).step(right);
    if (scatter > 0) found.position = found.position + random_offset(sim, scope, scatter);
    return found;
}

}  // namespace spellbench::rules
