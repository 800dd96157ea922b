#include "runtime/sim/skills/areas.hpp"

#include <algorithm>

#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"

namespace spellbench::rules {
namespace {

/// An area asset knows nothing of where it is used but the source and the level.
EvalScope scope_for_asset(Sim& sim, EvalScope scope, ActorSlot source) {
    scope[Role::Source] = source;
    if (!scope.has_level) scope.level = sim[source].level;
    return scope;
}

bool is_within(const Vector& offset, Number length) { return length_squared(offset) <= squared_reach(length); }

}  // namespace

Box PlacedArea::bounds() const {
    const Box box = Box::around(centre_.position, reach_of(size_));
    return size_.width || test_ == Test::BodiesAtAnyHeight ? box.at_any_height() : box;
}

bool PlacedArea::contains(const Vector& position, Number body_radius) const {
    const Number body = test_ == Test::Centres ? Number{} : body_radius;
    Vector offset = position - centre_.position;
    if (test_ == Test::BodiesAtAnyHeight) offset.y = 0;
    if (size_.inner_radius > 0 && is_within(offset, size_.inner_radius - 0.000001_n)) return false;
    if (size_.width) return strip_contains(offset, body);
    return is_within(offset, size_.radius + body) && (size_.angle >= 360 || cone_contains(offset, body));
}

bool PlacedArea::strip_contains(const Vector& offset, Number body) const {
    const Number ahead = heading_.ahead(offset);
    const Number past_an_end = ahead - std::clamp(ahead, Number{}, size_.radius);
    return is_within({past_an_end, 0, std::max(Number{}, heading_.aside(offset) - *size_.width / 2)}, body);
}

bool PlacedArea::cone_contains(const Vector& offset, Number body) const {
    const Number half = size_.angle / 2;
    if (!covers_ground(offset) || angle_between(centre_.facing, facing_of(offset)) <= half) return true;
    const auto reaches_edge = [&](Number facing) {
        const Heading edge(facing);
        const Number ahead = edge.ahead(offset);
        return is_within({ahead - std::clamp(ahead, Number{}, size_.radius), 0, edge.aside(offset)}, body);
    };
    return body > 0 && (reaches_edge(centre_.facing - half) || reaches_edge(centre_.facing + half));
}

AreaSize size_of(Sim& sim, const AreaDef& area, const EvalScope& scope, ActorSlot source) {
    const auto sized_in = [&](const EvalScope& where) {
        TracedMath work(sim);
        const TracedValue radius =
            work.named(skill_number(sim, SkillField::Radius, area.radius, where), Meaning::Radius);
        return AreaSize{.radius = work.note(radius).value,
                        .inner_radius = evaluate_size(sim, area.inner_radius, where),
                        .angle = std::min(evaluate_size(sim, area.angle, where), Number{360}),
                        .width = area.width ? std::optional(evaluate_size(sim, *area.width, where)) : std::nullopt};
    };
    return area.is_asset ? sized_in(scope_for_asset(sim, scope, source)) : sized_in(scope);
}

std::optional<Pose> centre_of(Sim& sim, const AreaDef& area, const EvalScope& scope, ActorSlot source,
                              ActorSlot target) {
    return area.is_asset ? locate(sim, area.centre, scope_for_asset(sim, scope, source), source, target)
                         : locate(sim, area.centre, scope, source, target);
}

}  // namespace spellbench::rules
