#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/objects/objects.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/skills/ranks.hpp"
#include "runtime/sim/skills/replacements.hpp"
#include "runtime/sim/skills/shared_cooldowns.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/locals.hpp"
#include "runtime/sim/steps/script.hpp"
#include "runtime/sim/turns/turns.hpp"
#include "runtime/sim/turns/waits.hpp"
#include "spellbench/world.hpp"

// What a World tells about itself.
namespace spellbench {

using namespace rules;

namespace {

const AttributeState* attribute_state(Sim& sim, ActorId actor, AttributeId attribute) {
    const ActorSlot slot = sim.slot_of(actor);
    return slot && sim.db().attributes.contains(attribute) ? &sim.attribute(slot, attribute) : nullptr;
}

/// Keeps the room of the views' `data`, for the next views that have any.
void clear_views(Sim& sim, std::vector<InstanceView>& views) {
    constexpr std::size_t most_kept = 1024;
    auto& spare = sim.host.reading_room.data;
    for (InstanceView& view : views) {
        if (view.data.capacity() == 0 || spare.size() == most_kept) continue;
        view.data.clear();
        spare.push_back(std::move(view.data));
    }
    views.clear();
}

InstanceView view_of(Sim& sim, const Instance& instance) {
    InstanceView view{.id = instance.id,
                      .effect = instance.effect,
                      .source = sim[instance.source].id,
                      .stacks = instance.stacks,
                      .level = instance.level,
                      .paused = instance.paused,
                      .remaining = time_left(sim, instance),
                      .until_tick = time_until_tick(sim, instance),
                      .applied = instance.applied};
    const EffectDef& effect = sim[instance.effect];
    InstanceMemory memory(sim, instance);
    if (effect.shield) view.shield = memory[InstanceMemory::Extra::Shield];
    if (view.remaining) view.duration = std::max(whole_duration(sim, instance), *view.remaining);
    view.counts_turns = effect.clock == Clock::Turns;
    if (auto& spare = sim.host.reading_room.data; !effect.own.data.empty() && !spare.empty()) {
        view.data = std::move(spare.back());
        spare.pop_back();
    }
    for (const DataDef& datum : effect.own.data) {
        if (const Number* value = find_datum(sim, memory.locals(), datum.name.symbol))
            view.data.emplace_back(datum.name.text, *value);
    }
    return view;
}

SkillView view_of(Sim& sim, ActorSlot actor, SkillId skill) {
    // Following replacements leaves notes, which the next event would take for its own.
    Explainer* const attached = std::exchange(sim.host.explainer, nullptr);
    const CastRequest request = with_replacements(sim, {actor, skill});
    sim.host.explainer = attached;

    SkillView view{.skill = skill,
                   .charges = charges_left(sim, actor, skill),
                   .cooldown = cooldown_left(sim, actor, skill),
                   .max_charges = most_charges(sim, actor, skill),
                   .counts_turns = sim[skill].clock == Clock::Turns,
                   .rank = rank_of(sim, actor, skill),
                   .casts_as = request.skill,
                   .shared_wait = shared_wait_of(sim, actor, skill)};
    if (const SkillState* state = find_skill_state(sim, actor, skill); state != nullptr && view.cooldown > 0) {
        view.whole_cooldown = std::max(state->cooldown, view.cooldown);
        view.cooldown_is_pending = state->missing_charges == 0;
    }
    if (const RecastWindow* window = window_of(sim, request))
        view.recast = {time_left(sim, window->wait), clock_of(window->wait) == Clock::Turns, window->uses_left,
                       window->whole};
    return view;
}

/// All that the actor may have learned, sorted.
ScratchList<SkillId> skills_to_show(Sim& sim, ActorSlot actor) {
    ScratchList<SkillId> skills(sim.host.reading_room.skills);
    const auto add = [&](const std::vector<SkillId>& more) { skills.insert(skills.end(), more.begin(), more.end()); };
    add(definition_of(sim, sim[actor]).skills);
    for (const SkillState& state : sim[sim[actor].skills]) skills.push_back(state.skill);
    for (const InstanceSlot slot : oldest_first(sim, actor)) add(sim[sim[slot].effect].granted_skills);
    std::ranges::sort(skills);
    skills.erase(std::unique(skills.begin(), skills.end()), skills.end());
    return skills;
}

template <class Explain>
TermId with_explainer(Sim& sim, Explainer& explainer, const Explain& explain) {
    Explainer* const attached = std::exchange(sim.host.explainer, &explainer);
    const TermId term = explain().term;
    sim.host.explainer = attached;
    return term;
}

}  // namespace

std::vector<ActorId> World::actors() const {
    std::vector<ActorId> ids;
    actors(ids);
    return ids;
}

void World::actors(std::vector<ActorId>& into) const {
    into.clear();
    into.reserve(sim_->state.actor_by_id.size());
    sim_->state.actor_by_id.for_each([&](ActorId id, ActorSlot) { into.push_back(id); });
    std::ranges::sort(into);
}

ActorId World::find(std::string_view name) const { return sim_->id_of(sim_->slot_of(symbol_of(name))); }

std::optional<ActorView> World::actor(ActorId actor) const {
    Sim& sim = *sim_;
    const ActorSlot slot = sim.slot_of(actor);
    if (!slot) return std::nullopt;
    const Actor& state = sim[slot];
    ActorView view{.id = actor,
                   .name = sim.text(state.name),
                   .team = team_name_of(sim, state),
                   .alive = state.alive,
                   .level = state.level,
                   .position = position_of(sim, slot),
                   .facing = state.facing,
                   .locked = is_locked(sim, slot),
                   .body_radius = state.body_radius,
                   .summoner = sim.id_of(state.summoner)};
    if (state.lifetime) view.remaining = sim.time_until(state.lifetime);
    if (state.motion) view.leg = sim[state.motion].leg;
    if (state.running_cast) {
        view.casting = sim[state.running_cast].skill;
        view.cast_ends = cast_end_time(sim, state.running_cast);
        view.cast_began = sim[state.running_cast].began;
        view.cast_is_held = sim[state.running_cast].is_held;
    }
    view.turns = static_cast<std::uint64_t>(clock_time(sim, slot, Clock::Turns).whole());
    view.has_acted = has_acted(sim, slot);
    return view;
}

SPELLBENCH_FLATTEN std::optional<Number> World::value(ActorId actor, AttributeId attribute) const {
    const AttributeState* state = attribute_state(*sim_, actor, attribute);
    return state != nullptr ? std::optional(state->current) : std::nullopt;
}

std::optional<Number> World::base(ActorId actor, AttributeId attribute) const {
    const AttributeState* state = attribute_state(*sim_, actor, attribute);
    return state != nullptr ? std::optional(state->base) : std::nullopt;
}

std::optional<Number> World::max(ActorId actor, AttributeId attribute) const {
    if (attribute_state(*sim_, actor, attribute) == nullptr || !(*sim_)[attribute].max) return std::nullopt;
    return sim_->bounds(sim_->slot_of(actor), *(*sim_)[attribute].bounds_slot).max;
}

SPELLBENCH_FLATTEN bool World::has_tag(ActorId actor, TagId tag) const {
    const ActorSlot slot = sim_->slot_of(actor);
    return slot && sim_->db().tags.contains(tag) && rules::has_tag(*sim_, slot, sim_->db().family(tag));
}

std::vector<TagView> World::tags(ActorId actor) const {
    Sim& sim = *sim_;
    std::vector<TagView> views;
    const ActorSlot slot = sim.slot_of(actor);
    if (!slot) return views;
    for (const TagCount& count : sim[sim[slot].tags]) views.push_back({count.tag, count.added});
    const auto view_for = [&](TagId tag) { return std::ranges::lower_bound(views, tag, {}, &TagView::tag); };
    for (const InstanceSlot instance : oldest_first(sim, slot)) {
        for (const TagId tag : own_tags(sim, instance)) view_for(tag)->instances.push_back(sim[instance].id);
    }
    if (const Slot<Cast> cast = sim[slot].running_cast) {
        for (const TagId tag : sim[sim[cast].skill].granted_tags) view_for(tag)->cast = sim[cast].skill;
    }
    return views;
}

std::vector<InstanceView> World::instances(ActorId actor) const {
    std::vector<InstanceView> views;
    instances(actor, views);
    return views;
}

void World::instances(ActorId actor, std::vector<InstanceView>& into) const {
    clear_views(*sim_, into);
    if (const ActorSlot slot = sim_->slot_of(actor)) {
        for (const InstanceSlot instance : oldest_first(*sim_, slot)) into.push_back(view_of(*sim_, (*sim_)[instance]));
    }
}

std::vector<SkillView> World::skills(ActorId actor) const {
    std::vector<SkillView> views;
    skills(actor, views);
    return views;
}

void World::skills(ActorId actor, std::vector<SkillView>& into) const {
    Sim& sim = *sim_;
    into.clear();
    const ActorSlot slot = sim.slot_of(actor);
    if (!slot) return;
    for (const SkillId skill : skills_to_show(sim, slot)) {
        if (has_learned(sim, slot, skill)) into.push_back(view_of(sim, slot, skill));
    }
}

std::optional<SkillView> World::skill(ActorId actor, SkillId skill) const {
    const ActorSlot slot = sim_->slot_of(actor);
    if (!slot || !sim_->db().skills.contains(skill)) return std::nullopt;
    return view_of(*sim_, slot, skill);
}

RoundView World::round() const { return {sim_->state.rounds.number, sim_->state.rounds.acting}; }

std::vector<ObjectView> World::objects() const {
    std::vector<ObjectView> views;
    objects(views);
    return views;
}

void World::objects(std::vector<ObjectView>& into) const {
    Sim& sim = *sim_;
    into.clear();
    auto slots = sim.scratch.borrow<Slot<Object>>();
    list_objects(sim, slots);
    for (const Slot<Object> slot : slots) {
        const Object& object = sim[slot];
        if (object.form >= Object::Form::Travel || object.has_ended) continue;
        const Pose pose = pose_of(sim, object);
        ObjectView view{.id = object.id,
                        .form = static_cast<ObjectForm>(object.form),
                        .skill = object.context.origin,
                        .aura = object.id == ObjectId::None ? object.context.effect : EffectId::None,
                        .source = sim[object.source()].id,
                        .position = pose.position,
                        .facing = pose.facing,
                        .size = object.size,
                        .born = object.born};
        if (view.skill != SkillId::None) view.fx = sim[view.skill].fx;
        if (object.form == Object::Form::Zone && object.ends_at != never) view.remaining = object.ends_at - sim.now();
        into.push_back(view);
    }
}

std::optional<MachineView> World::machine(ActorId actor) const {
    Sim& sim = *sim_;
    Slot<Machine> slot = actor == ActorId::None ? sim.state.procedure : Slot<Machine>{};
    if (const ActorSlot owner = sim.slot_of(actor)) slot = sim[owner].machine;
    const StateDef* state = present_state(sim, slot);
    if (state == nullptr) return std::nullopt;
    MachineView view{state->id.text, sim[slot].core.entered};
    const auto& names = definition_of(sim, sim[slot]).data;
    for (std::size_t i = 0; i < names.size(); ++i) view.data.emplace_back(names[i].first, sim[sim[slot].data][i]);
    return view;
}

Reading World::read(const Formula& query) const {
    if (!is_query(sim_->db(), query)) return {0, Fault::MissingValue};
    const Evaluation result = try_evaluate(*sim_, query, scenario_scope(*sim_));
    return {result.traced.value, result.fault};
}

TermId World::explain(ActorId actor, AttributeId attribute, Explainer& explainer) const {
    Sim& sim = *sim_;
    if (attribute_state(sim, actor, attribute) == nullptr) return TermId::None;
    return with_explainer(sim, explainer, [&] {
        TracedMath work(sim);
        const ActorSlot slot = sim.slot_of(actor);
        const TracedValue current = current_value(sim, work, slot, attribute, traced_base(sim, work, slot, attribute));
        return work.named(current, Meaning::Current, {.actor = actor, .attribute = attribute});
    });
}

TermId World::explain(const Formula& query, Explainer& explainer) const {
    if (!is_query(sim_->db(), query)) return TermId::None;
    return with_explainer(*sim_, explainer, [&] { return try_evaluate(*sim_, query, scenario_scope(*sim_)).traced; });
}

EventId World::last_event() const { return sim_->last_event(); }
std::uint64_t World::fault_count() const { return sim_->state.faults; }

}  // namespace spellbench
