#pragma once

#include <optional>

#include "runtime/sim/state/sim.hpp"

// The ways in which instances end. Each settles the target once, after the last.
namespace spellbench::rules {

void expire(Sim& sim, InstanceSlot slot);

/// That many stacks, from the oldest instance first, or every instance. With a `giver`, only that one's.
void remove_effect(Sim& sim, ActorSlot target, EffectId effect, std::optional<std::uint32_t> stacks, EventId cause,
                   ActorSlot giver = {});

/// Which of an actor's instances a command means.
struct InstanceFilter {
    EffectId effect = EffectId::None;
    const TagFamilies* tags = nullptr;  ///< If there is no `effect`.
    ActorSlot giver;

    [[nodiscard]] bool admits(Sim& sim, const Instance& instance) const {
        return (!giver || instance.source == giver) &&
               (effect != EffectId::None ? instance.effect == effect : matches(sim[instance.effect], *tags));
    }
};

/// Newest first, up to `count` instances or stacks.
void dispel(Sim& sim, ActorSlot target, const InstanceFilter& filter, std::uint32_t count, bool counts_stacks,
            EventId cause);

/// Adds to the time left of those that have any. One that is left with none expires at this instant.
void extend(Sim& sim, ActorSlot target, const InstanceFilter& filter, TracedValue change, EventId cause);

/// For an application: oldest first, sparing the instance that it stacks on.
void dispel_for_application(Sim& sim, ActorSlot target, const TagFamilies& tags, InstanceSlot spared, EventId cause);

}  // namespace spellbench::rules
