#pragma once

#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {

/// Walks an actor's instances. The current one may be removed on the way.
class InstanceWalk {
public:
    InstanceWalk(Sim& sim, InstanceSlot first, InstanceSlot Instance::* link) : sim_(&sim), link_(link), next_(first) {
        ++*this;
    }

    [[nodiscard]] InstanceWalk begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !slot_; }
    InstanceSlot operator*() const { return slot_; }
    InstanceWalk& operator++() {
        slot_ = next_;
        if (slot_) next_ = (*sim_)[slot_].*link_;
        return *this;
    }

private:
    Sim* sim_;
    InstanceSlot Instance::* link_;
    InstanceSlot slot_, next_;
};

inline InstanceWalk oldest_first(Sim& sim, ActorSlot actor) { return {sim, sim[actor].oldest, &Instance::newer}; }
inline InstanceWalk newest_first(Sim& sim, ActorSlot actor) { return {sim, sim[actor].newest, &Instance::older}; }

/// The oldest active instance whose effect has `trait`, one of those that `Responds` covers, and passes `test`.
template <class Test>
InstanceSlot find_active(Sim& sim, ActorSlot actor, Trait trait, const Test& test) {
    if (!sim[actor].traits.has(trait)) [[likely]]
        return {};
    bool any_has_it = false;
    for (const InstanceSlot slot : sim[sim[actor].responders]) {
        const EffectDef& effect = sim[sim[slot].effect];
        if (!effect.traits.has(trait)) continue;
        any_has_it = true;
        if (!sim[slot].paused && test(slot, effect)) return slot;
    }
    if (!any_has_it) sim[actor].traits.clear(trait);
    return {};
}

/// The instance's granted tags, if it is granting them.
inline std::span<const TagId> own_tags(Sim& sim, InstanceSlot slot) {
    if (!slot || sim[slot].paused) return {};
    return sim[sim[slot].effect].granted_tags;
}

inline void describe_instance(Sim& sim, const Instance& instance, Event& event) {
    event.effect = instance.effect;
    event.source = sim[instance.source].id;
    event.target = sim[instance.target].id;
    event.item = instance.stacks;
    event.values[0] = Number::from_millionths(static_cast<std::int64_t>(instance.id));
}

inline EventId record_instance(Sim& sim, EventKind kind, const Instance& instance, EventId cause) {
    return record(sim, kind, cause, [&](Event& event) { describe_instance(sim, instance, event); });
}

/// `applied` or `stacked`, which also tell how the clocks stand.
EventId record_application(Sim& sim, EventKind kind, InstanceSlot slot, EventId cause, bool is_new_rank = false);

/// `extended`, after its time left or the pace of that has changed.
void record_extension(Sim& sim, InstanceSlot slot, Time change, EventId cause);

/// Makes the instance the user and the subject of those locals.
void attach_locals(Sim& sim, InstanceSlot slot, LocalsId locals);

/// The actor's instance with that id, if it still has it.
InstanceSlot find_instance(Sim& sim, ActorSlot actor, InstanceId id);

/// Makes it the target's newest, with room for its memory. It has no modifiers or clocks yet.
InstanceSlot add_instance(Sim& sim, InstanceId id, EffectId effect, ActorSlot source, ActorSlot target);

/// Makes it a user of the cast and the aimed-at actor that it remembers, or no longer one.
void set_uses_memories(Sim& sim, const Instance& instance, bool uses);

/// The instance has just become active, or ceased to be: brings the target's attributes and tags into line.
void commit_activity(Sim& sim, const Instance& instance, bool active, EventId cause);

void pause_instance(Sim& sim, InstanceSlot slot, EventId cause);
void resume_instance(Sim& sim, InstanceSlot slot, EventId cause);

/// Leaves at least one.
void take_stacks(Sim& sim, InstanceSlot slot, std::uint32_t count, EventId cause);

/// Its stacks, its rank or its being active have changed: tells what depends on that and is no held modifier.
void note_new_strength(Sim& sim, const Instance& instance);
/// Gives it another rank, and evaluates again all that it holds.
void change_rank(Sim& sim, InstanceSlot slot, Number rank, EventId cause);

/// Records the removal, queues its hooks and returns its event. The target is left to be settled.
EventId remove_instance(Sim& sim, InstanceSlot slot, Removal reason, EventId cause);

/// Frees it with no event, hook or change of value.
void discard_instance(Sim& sim, InstanceSlot slot, EventId cause);

}  // namespace spellbench::rules
