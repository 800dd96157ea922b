#include "runtime/sim/skills/picking.hpp"

#include <algorithm>
#include <functional>

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/skills/game_filter.hpp"
#include "runtime/sim/skills/places.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/prefetch.hpp"

namespace spellbench::rules {

PlacedArea Picker::area_at(const Pose& centre, PlacedArea::Test test) {
    scope_[rules_.candidate] = rules_.target;
    const AreaSize size = size_of(sim_, *rules_.picking.area, scope_, rules_.source);
    if (!rules_.explains) drop_notes(sim_);
    return {size, centre, test};
}

ScratchList<Candidate> Picker::candidates_in(const PlacedArea* area) {
    const auto found = find_actors(sim_, group(), area != nullptr ? area->bounds() : Box::everywhere());
    for (const ActorSlot actor : found) prefetch_actor(sim_, actor);
    const bool needs_distances = found.size() > 1 || is_explaining() || filters_picks(sim_);
    const Vector centre = area != nullptr   ? area->centre().position
                          : needs_distances ? position_of(sim_, rules_.source)
                                            : Vector{};
    auto candidates = sim_.scratch.borrow<Candidate>();
    for (const ActorSlot actor : found) {
        const Vector position = area != nullptr || needs_distances ? position_of(sim_, actor) : centre;
        if (area != nullptr && !area->contains(position, sim_[actor].body_radius)) continue;
        prefetch_target(sim_, actor);
        candidates.push_back({needs_distances ? distance(centre, position) : Number{}, sim_[actor].id, actor});
    }
    sort_nearest_first(candidates);
    if (filters_picks(sim_))
        std::erase_if(candidates, [&](const Candidate& each) { return !is_in_sight(each.actor, centre); });
    if (is_explaining()) note_those_left_out(area, centre);
    return candidates;
}

ScratchList<Candidate> Picker::candidates_among(std::span<const ActorId> reported) {
    const Vector centre = position_of(sim_, rules_.source);
    auto candidates = sim_.scratch.borrow<Candidate>();
    for (const ActorId id : reported) {
        if (const ActorSlot actor = sim_.slot_of(id))
            candidates.push_back({distance(centre, position_of(sim_, actor)), id, actor});
    }
    sort_nearest_first(candidates);
    candidates.erase(std::ranges::unique(candidates, {}, &Candidate::id).begin(), candidates.end());
    std::erase_if(candidates, [&](const Candidate& each) { return !accepts_report(each.actor); });
    return candidates;
}

bool Picker::accepts_report(ActorSlot actor) {
    const auto is_among_targets = [&] {
        switch (rules_.picking.targets) {
            case Targets::Nobody: return false;
            case Targets::Self: return actor == rules_.source;
            case Targets::Summons: return sim_[actor].summoner == rules_.source;
            case Targets::Enemies: return sim_[actor].team != sim_[rules_.source].team;
            case Targets::Allies: return sim_[actor].team == sim_[rules_.source].team;
            case Targets::Others: return actor != rules_.source;
            case Targets::Target:
            case Targets::Everyone: break;
        }
        return true;
    };
    note(Meaning::Reported, actor);
    const bool is_target = is_among_targets() && sim_[actor].alive != rules_.picking.dead;
    if (is_target && !is_out_of_reach(sim_, actor, rules_.source, rules_.picking.targets)) return true;
    note(is_target ? Meaning::Untargetable : Meaning::NotATarget, actor);
    return false;
}

bool Picker::is_in_sight(ActorSlot actor, const Vector& from) {
    if (!filters_picks(sim_)) return true;
    const Vector to = position_of(sim_, actor);
    if (actor == rules_.source && to == from) return true;
    if (filter_admits(sim_, {sim_[rules_.source].id, sim_[actor].id, scope_.origin, scope_.effect, from, to}))
        return true;
    note(Meaning::Filtered, actor);
    return false;
}

bool Picker::meets_when(ActorSlot actor) {
    if (rules_.when.is_constant() && rules_.when.constant != 0) return true;
    scope_[rules_.candidate] = actor;
    const TracedValue when = evaluate(sim_, rules_.when, scope_);
    if (when.value == 0 && is_explaining()) {
        TracedMath work(sim_);
        work.note(work.named(when, Meaning::WhenFalse, {.actor = sim_[actor].id}));
    }
    return when.value != 0;
}

std::uint32_t Picker::most() {
    if (!rules_.picking.max_targets) return UINT32_MAX;
    scope_[rules_.candidate] = rules_.target;
    return skill_count(sim_, SkillField::MaxTargets, *rules_.picking.max_targets, scope_);
}

ScratchList<ActorSlot> Picker::choose(std::span<Candidate> candidates, std::uint32_t most, bool asks_when) {
    const auto is_admitted = [&](const Candidate& each) {
        return asks_when ? admits(each.actor) : !was_picked_before(each.actor);
    };
    const bool is_ranked = rules_.picking.order_by.has_value();
    if (is_ranked) {
        candidates =
            candidates.first(candidates.size() - std::ranges::remove_if(candidates, std::not_fn(is_admitted)).size());
        for (Candidate& each : candidates) each.rank = rank_of(each.actor);
        std::ranges::sort(candidates, {},
                          [](const Candidate& each) { return std::tuple(each.rank, each.distance, each.id); });
    }
    auto picked = sim_.scratch.borrow<ActorSlot>();
    for (const Candidate& each : candidates) {
        if (picked.size() == most) {
            if (!is_explaining()) break;
            note(Meaning::PastMaxTargets, each.actor, most);
        } else if (is_ranked || is_admitted(each)) {
            picked.push_back(each.actor);
            remember_pick(each.actor);
            note(Meaning::Picked, each.actor, each.distance);
        }
    }
    return picked;
}

void Picker::note(Meaning meaning, ActorSlot actor, Number value) {
    if (!is_explaining()) return;
    TracedMath work(sim_);
    work.note(work.given(value, meaning, {.actor = sim_[actor].id}));
}

void Picker::note_those_left_out(const PlacedArea* area, const Vector& centre) {
    constexpr std::size_t most_notes = 16;
    Group all = group();
    all.with_untargetable = true;
    std::vector<Candidate> left_out;
    const auto is_outside = [&](ActorSlot actor) {
        return area != nullptr && !area->contains(position_of(sim_, actor), sim_[actor].body_radius);
    };
    for (const ActorSlot actor : find_actors(sim_, all, Box::everywhere())) {
        const bool is_hidden = is_out_of_reach(sim_, actor, rules_.source, all.targets);
        if (is_hidden || is_outside(actor))
            left_out.push_back({distance(centre, position_of(sim_, actor)), sim_[actor].id, actor});
    }
    if (std::exchange(all.dead, false)) {
        for (const ActorSlot actor : find_actors(sim_, all, area != nullptr ? area->bounds() : Box::everywhere()))
            if (!is_outside(actor))
                left_out.push_back({distance(centre, position_of(sim_, actor)), sim_[actor].id, actor});
    }
    sort_nearest_first(left_out);
    left_out.resize(std::min(left_out.size(), most_notes));
    for (const Candidate& each : left_out) {
        const bool is_near_enough =
            area != nullptr && each.distance <= area->size().radius && each.distance >= area->size().inner_radius;
        const Meaning outside = is_near_enough ? Meaning::OffToTheSide : Meaning::Outside;
        note(sim_[each.actor].alive && rules_.picking.dead ? Meaning::Alive
             : is_outside(each.actor)                      ? outside
                                                           : Meaning::Untargetable,
             each.actor, each.distance);
    }
}

bool Picker::was_picked_before(ActorSlot actor) {
    const CastMemory* cast = rules_.once_per_cast ? sim_.state.cast_memories.find(scope_.cast) : nullptr;
    if (cast == nullptr || !std::ranges::binary_search(sim_[cast->picked], sim_[actor].id)) return false;
    note(Meaning::AlreadyPicked, actor);
    return true;
}

void Picker::remember_pick(ActorSlot actor) {
    CastMemory* cast = rules_.once_per_cast ? sim_.state.cast_memories.find(scope_.cast) : nullptr;
    if (cast == nullptr) return;
    const auto picked = sim_[cast->picked];
    sim_.pool<ActorId>().insert(cast->picked, std::ranges::lower_bound(picked, sim_[actor].id) - picked.begin(),
                                sim_[actor].id);
}

Number Picker::rank_of(ActorSlot actor) {
    scope_[rules_.candidate] = actor;
    const TracedValue rank = evaluate(sim_, *rules_.picking.order_by, scope_);
    if (TracedMath work(sim_); is_explaining())
        work.note(work.named(rank, Meaning::OrderBy, {.actor = sim_[actor].id}));
    return rank.value;
}

Picked pick(Sim& sim, const Picker::Rules& rules, const EvalScope& scope) {
    const auto& area = rules.picking.area;
    const auto centre = area ? centre_of(sim, *area, scope, rules.source, rules.target) : std::nullopt;
    if (area && !centre) return {pose_of(sim, rules.source), std::nullopt, sim.scratch.borrow<ActorSlot>()};
    Picker picker(sim, rules, scope);
    const auto placed = centre ? std::optional(picker.area_at(*centre)) : std::nullopt;
    auto candidates = picker.candidates_in(placed ? &*placed : nullptr);
    return {centre ? *centre : pose_of(sim, rules.source), placed ? std::optional(placed->size()) : std::nullopt,
            picker.choose(candidates, picker.most())};
}

Picked pick_among(Sim& sim, const Picker::Rules& rules, const EvalScope& scope, std::span<const ActorId> reported) {
    Picker picker(sim, rules, scope);
    auto candidates = picker.candidates_among(reported);
    return {pose_of(sim, rules.source), std::nullopt, picker.choose(candidates, picker.most())};
}

}  // namespace spellbench::rules
