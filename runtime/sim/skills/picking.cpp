#include "runtime/sim/skills/picking.hpp"

#include <tuple>

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/state/prefetch.hpp"

namespace spellbench::rules {
namespace {

/// An area, put down at a place and facing.
class PlacedArea {
public:
    PlacedArea(const AreaDef& area, const Vector& centre, Number facing)
        : area_(area), centre_(centre), facing_(facing), heading_(area.width ? facing : Number{}) {}

    [[nodiscard]] Box bounds() const {
        const Number reach = area_.radius + area_.width.value_or(0) + 0.000001_n;
        const Vector corner{reach, reach, reach};
        Box box{centre_ - corner, centre_ + corner};
        if (area_.width) std::tie(box.low.y, box.high.y) = std::pair(-Number::max(), Number::max());
        return box;
    }

    [[nodiscard]] bool contains(const Vector& position) const {
        const Vector offset = position - centre_;
        if (area_.width) {
            const Number ahead = heading_.ahead(offset);
            return ahead >= 0 && ahead <= area_.radius && heading_.aside(offset) <= *area_.width / 2;
        }
        if (length_squared(offset) > squared_reach(area_.radius)) return false;
        return area_.angle >= 360 || !covers_ground(offset) ||
               angle_between(facing_, facing_of(offset)) <= area_.angle / 2;
    }

private:
    const AreaDef& area_;
    Vector centre_;
    Number facing_;
    Heading heading_;
};

TeamFilter teams_for(Targets targets, Symbol own) {
    if (targets == Targets::Enemies) return {TeamFilter::Rule::Except, own};
    return {targets == Targets::Allies ? TeamFilter::Rule::Only : TeamFilter::Rule::Any, own};
}

ScratchList<Candidate> gather_candidates(Sim& sim, const Picking& picking, ActorSlot caster, ActorSlot target,
                                         const Vector& centre) {
    std::optional<PlacedArea> area;
    if (picking.area) area.emplace(*picking.area, centre, sim[caster].facing);
    auto found = sim.scratch.borrow<ActorSlot>();
    auto candidates = sim.scratch.borrow<Candidate>();
    if (picking.targets == Targets::Target || picking.targets == Targets::Self) {
        const ActorSlot only = picking.targets == Targets::Self ? caster : target;
        if (sim[only].alive) found.push_back(only);
    } else {
        sim.indexes.space.gather(sim, area ? area->bounds() : Box::everywhere(),
                                 teams_for(picking.targets, sim[caster].team), found);
    }

    for (const ActorSlot actor : found) prefetch_actor(sim, actor);
    const bool needs_ordering = found.size() > 1;
    for (const ActorSlot actor : found) {
        if (picking.targets == Targets::Others && actor == caster) continue;
        const Vector position = area || needs_ordering ? position_of(sim, actor) : centre;
        if (area && !area->contains(position)) continue;
        prefetch_target(sim, actor);
        candidates.push_back({needs_ordering ? distance(centre, position) : Number{}, sim[actor].id, actor});
    }
    return candidates;
}

}  // namespace

Picked pick(Sim& sim, const Picking& picking, ActorSlot caster, ActorSlot target, const Formula& when, EvalScope scope,
            Role role) {
    if (picking.needs_target() && !sim.is_there(target))
        return {position_of(sim, caster), sim.scratch.borrow<ActorSlot>()};
    const Vector centre = position_of(sim, picking.centres_on_target() ? target : caster);
    auto candidates = gather_candidates(sim, picking, caster, target, centre);
    auto picked = sim.scratch.borrow<ActorSlot>();
    std::ranges::sort(candidates, {},
                      [](const Candidate& candidate) { return std::pair(candidate.distance, candidate.id); });
    for (const Candidate& candidate : candidates) {
        if (picked.size() == picking.max_targets) break;
        scope[role] = candidate.actor;
        if (is_true(sim, when, scope)) picked.push_back(candidate.actor);
    }
    return {centre, std::move(picked)};
}

}  // namespace spellbench::rules
