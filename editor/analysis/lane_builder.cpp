#include "editor/analysis/lane_builder.hpp"

#include <algorithm>
#include <utility>

#include "spellbench/world.hpp"

namespace spellbench {
namespace {

template <class Id>
std::uint32_t item_of(Id id) {
    return static_cast<std::uint32_t>(id);
}

template <class Item, class Key>
Item& find_or_insert(std::vector<Item>& items, Key key) {
    const auto place = std::ranges::lower_bound(items, key, {}, &Item::key);
    return place != items.end() && place->key == key ? *place : *items.insert(place, Item{.key = key});
}

BarSegment segment_from(const Event& event, std::uint32_t count = 0) {
    return {.start = event.time, .event = event.id, .count = count};
}

void change_segment(LaneRow& row, const Event& event, bool paused) {
    row.segments.back().end = event.time;
    BarSegment next = segment_from(event, event.stacks());
    next.bar = row.segments.back().bar;
    next.paused = paused;
    row.segments.push_back(next);
}

}  // namespace

LaneBuilder::LaneBuilder(Lanes& lanes, const World& start, EventNames names) : lanes_(lanes), names_(names) {
    lanes_.actors.emplace_back();
    take_on(start, ActorId::None);
    for (const ActorId actor : start.actors()) {
        add_life({.time = start.now(), .target = actor, .kind = EventKind::Spawn});
        take_on(start, actor);
    }
}

void LaneBuilder::take_on(const World& world, ActorId actor) {
    const BarSegment now{.start = world.now()};
    if (const auto machine = world.machine(actor)) open({actor, {LaneKind::State}}, state_item(machine->state), now);
    const auto view = world.actor(actor);
    if (!view) return;

    if (!view->alive) lanes_of(actor).died = world.now();
    if (view->casting != SkillId::None) {
        open({actor, {LaneKind::Casts}, index_of(view->casting)}, item_of(view->casting), now);
    }
    for (const InstanceView& instance : world.instances(actor)) {
        open({actor, {LaneKind::Effect, item_of(instance.effect)}, index_of(instance.id)}, item_of(instance.effect),
             {.start = now.start, .count = instance.stacks, .paused = instance.paused});
    }
    for (const TagView& tag : world.tags(actor))
        open({actor, {LaneKind::Tags}, index_of(tag.tag)}, item_of(tag.tag), now);
    for (const SkillView& skill : world.skills(actor)) {
        if (skill.cooldown == 0) continue;
        open({actor, {LaneKind::Cooldowns}, index_of(skill.skill)}, item_of(skill.skill),
             {.start = now.start, .count = skill.charges});
    }
    for (const AttributeDef& definition : definitions_of(names_.database).attributes) {
        const AttributeId attribute = definitions_of(names_.database).attributes.id_of(definition);
        const AttributeSample sample{now.start, EventId::None, *world.value(actor, attribute),
                                     *world.base(actor, attribute)};
        // The others get their first sample from their first change, as they do after a spawn.
        if (sample.current == sample.base) continue;
        lane_of(actor, lane_key_of(attribute)).series.add(sample);
    }
}

void LaneBuilder::add(const Event& event) {
    note_effect_of(event);
    switch (event.kind) {
        case EventKind::Spawn:
        case EventKind::Despawn:
        case EventKind::Death: add_life(event); break;
        case EventKind::Applied:
        case EventKind::Stacked:
        case EventKind::Tick:
        case EventKind::TickSkipped:
        case EventKind::Paused:
        case EventKind::Resumed:
        case EventKind::Removed: add_instance(event); break;
        case EventKind::Cast:
        case EventKind::CastEnd:
        case EventKind::Interrupted:
        case EventKind::Launch:
        case EventKind::Hit:
        case EventKind::Cooldown:
            if (event.skill != SkillId::None) add_cast(event);
            break;
        case EventKind::Refused: add_refusal(event); break;
        case EventKind::Attribute:
        case EventKind::Base: add_value(event); break;
        case EventKind::Damage:
        case EventKind::Heal: add_amount(event); break;
        case EventKind::Blocked: mark(event.target, {LaneKind::Damage}, event); break;
        case EventKind::Point:
        case EventKind::Reaction: mark(event.actor(), {LaneKind::Points}, event); break;
        case EventKind::Tag: {
            const Slot slot{event.target, {LaneKind::Tags}, index_of(event.tag())};
            close(slot, event.time, event.id);
            if (event.present()) open(slot, item_of(event.tag()), segment_from(event));
            break;
        }
        case EventKind::State:
            open({event.target, {LaneKind::State}}, state_item(names_.texts.text(event.text())), segment_from(event));
            break;
        case EventKind::Move: open({event.target, {LaneKind::Motion}}, 0, segment_from(event)); break;
        case EventKind::Arrive:
        case EventKind::Stop: close({event.target, {LaneKind::Motion}}, event.time, event.id); break;
        case EventKind::Cue: mark(event.source, {LaneKind::Life}, event); break;
        case EventKind::Fault: mark(ActorId::None, {LaneKind::Life}, event); break;
        case EventKind::Object:
        case EventKind::ObjectEnd:
        case EventKind::Enter:
        case EventKind::Leave:
        case EventKind::Revive:
        case EventKind::Area:
        case EventKind::Stage: break;  // Shown by Why, as part of its damage.
    }
}

void LaneBuilder::add_life(const Event& event) {
    if (event.kind == EventKind::Spawn) {
        places_.resize(index_of(event.target) + 1);
        places_.back() = static_cast<std::uint32_t>(lanes_.actors.size());
        const std::string name(names_.texts.name(event.target));
        lanes_.actors.push_back({event.target, name, event.time, uses_of_name_[name]++});
    } else if (event.kind == EventKind::Death) {
        lanes_of(event.target).died = event.time;
        close({event.target, {LaneKind::Motion}}, event.time, event.id);
    } else {
        lanes_of(event.target).despawned = event.time;
        close_all(event.target, event);
    }
    if (event.id != EventId::None) mark(event.target, {LaneKind::Life}, event);
}

void LaneBuilder::add_instance(const Event& event) {
    const Slot slot{event.target, {LaneKind::Effect, item_of(event.effect)}, index_of(event.instance())};
    if (event.instance() == InstanceId::None) return mark(slot.actor, slot.lane, event);
    if (event.kind == EventKind::Removed) return close(slot, event.time, event.id);
    const auto under_way = open_rows_.find(slot);
    if (under_way == open_rows_.end()) return open(slot, slot.lane.item, segment_from(event, event.stacks()));

    Lane& lane = lane_of(slot.actor, slot.lane);
    LaneRow& row = lane.rows[under_way->second];
    if (event.kind == EventKind::Tick) {
        ++lane.ticks;
        ++row.bars.back().ticks;
        latest_tick_ = {event.target, event.effect, under_way->second};
        row.marks.push_back({event.time, event.id});
    } else if (event.kind == EventKind::TickSkipped) {
        ++row.bars.back().skipped_ticks;
        row.marks.push_back({event.time, event.id});
    } else {
        change_segment(row, event,
                       event.kind == EventKind::Stacked ? row.segments.back().paused : event.kind == EventKind::Paused);
    }
}

void LaneBuilder::add_cast(const Event& event) {
    const Slot cast{event.source, {LaneKind::Casts}, index_of(event.skill)};
    if (event.kind == EventKind::Cast) {
        open(cast, item_of(event.skill), segment_from(event));
        lanes_of(event.source).casts.add(event.time, 1);
    } else if (event.kind == EventKind::Cooldown) {
        const Slot wait{event.source, {LaneKind::Cooldowns}, index_of(event.skill)};
        close(wait, event.time, event.id);
        if (event.next_charge() > event.time) open(wait, item_of(event.skill), segment_from(event, event.charges()));
    } else if (event.kind == EventKind::Launch || event.kind == EventKind::Hit) {
        // A hit that lands at once stands for its launch too.
        std::vector<Mark>& marks = lane_of(event.source, cast.lane).rows.front().marks;
        if (!marks.empty() && marks.back().event == event.cause && marks.back().time == event.time) marks.pop_back();
        marks.push_back({event.time, event.id});
    } else {
        close(cast, event.time, event.id);
    }
}

void LaneBuilder::add_refusal(const Event& event) {
    if (event.effect != EffectId::None) {
        mark(event.target, {LaneKind::Effect, item_of(event.effect)}, event);
    } else if (event.skill != SkillId::None) {
        mark(event.source, {LaneKind::Casts}, event);
        lanes_of(event.source).refusals.add(event.time, 1);
    } else {
        mark(event.target, {LaneKind::Life}, event);
    }
}

void LaneBuilder::note_effect_of(const Event& event) {
    if (std::exchange(acting_time_, event.time) != event.time) acting_effects_.clear();
    if (event.effect != EffectId::None) acting_effects_.emplace_back(event.id, event.effect);
}

FlowKey LaneBuilder::flow_of(const Event& event) const {
    const bool heals = event.kind == EventKind::Heal;
    if (event.effect != EffectId::None) return {heals, event.effect};
    if (event.skill != SkillId::None) return {heals, EffectId::None, event.skill};
    const auto cause = std::ranges::lower_bound(acting_effects_, event.cause, {}, &std::pair<EventId, EffectId>::first);
    return {heals, cause != acting_effects_.end() && cause->first == event.cause ? cause->second : EffectId::None};
}

void LaneBuilder::add_amount(const Event& event) {
    const bool heals = event.kind == EventKind::Heal;
    mark(event.target, {LaneKind::Damage}, event);
    find_or_insert(lanes_of(event.target).received, flow_of(event)).tally.add(event.time, event.amount());
    if (!heals) lanes_of(event.source).dealt.add(event.time, event.amount());

    // A lasting effect deals damage and heals only as part of a tick, which is then the latest.
    if (event.effect == EffectId::None || event.effect != latest_tick_.effect) return;
    Bar& bar =
        lane_of(latest_tick_.actor, {LaneKind::Effect, item_of(event.effect)}).rows[latest_tick_.row].bars.back();
    (heals ? bar.healing : bar.damage) += event.amount();
}

void LaneBuilder::add_value(const Event& event) {
    Series& series = lane_of(event.target, lane_key_of(event.attribute())).series;
    if (series.samples().empty())
        series.add({lanes_of(event.target).spawned, EventId::None, event.from(), event.from()});
    const Number current = event.kind == EventKind::Attribute ? event.to() : series.samples().back().current;
    series.add({event.time, event.id, current, event.base()});
}

ActorLanes& LaneBuilder::lanes_of(ActorId actor) {
    return lanes_.actors[index_of(actor) < places_.size() ? places_[index_of(actor)] : 0];
}

Lane& LaneBuilder::lane_of(ActorId actor, LaneKey key) {
    Lane& lane = find_or_insert(lanes_of(actor).lanes, key);
    if (lane.rows.empty()) {
        lane.rows.emplace_back();
        if (key.kind != LaneKind::Attribute) free_rows_.emplace(actor, key, 0);
    }
    return lane;
}

void LaneBuilder::mark(ActorId actor, LaneKey key, const Event& event) {
    lane_of(actor, key).rows.front().marks.push_back({event.time, event.id});
}

void LaneBuilder::open(const Slot& slot, std::uint32_t item, BarSegment first) {
    close(slot, first.start, first.event);
    std::vector<LaneRow>& rows = lane_of(slot.actor, slot.lane).rows;
    std::size_t place = rows.size();
    const auto free = free_rows_.lower_bound({slot.actor, slot.lane, 0});
    if (free != free_rows_.end() && std::get<0>(*free) == slot.actor && std::get<1>(*free) == slot.lane) {
        place = std::get<2>(*free);
        free_rows_.erase(free);
    } else {
        rows.emplace_back();
    }
    open_rows_.emplace(slot, place);

    LaneRow& row = rows[place];
    first.bar = static_cast<std::uint32_t>(row.bars.size());
    row.bars.push_back({.start = first.start, .opened = first.event, .item = item});
    row.segments.push_back(first);
}

void LaneBuilder::close(const Slot& slot, Time time, EventId event) {
    const auto under_way = open_rows_.find(slot);
    if (under_way == open_rows_.end()) return;
    LaneRow& row = lane_of(slot.actor, slot.lane).rows[under_way->second];
    row.bars.back().end = row.segments.back().end = time;
    row.bars.back().closed = event;
    free_rows_.emplace(slot.actor, slot.lane, under_way->second);
    open_rows_.erase(under_way);
}

void LaneBuilder::close_all(ActorId actor, const Event& event) {
    auto next = open_rows_.lower_bound({actor, {}});
    while (next != open_rows_.end() && next->first.actor == actor) close(Slot((next++)->first), event.time, event.id);
}

std::uint32_t LaneBuilder::state_item(std::string_view state) {
    const auto [entry, added] = state_items_.emplace(state, lanes_.states.size());
    if (added) lanes_.states.emplace_back(state);
    return entry->second;
}

}  // namespace spellbench
