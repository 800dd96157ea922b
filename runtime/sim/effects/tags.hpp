#pragma once

#include <algorithm>
#include <span>

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// `has` tells whether a family is present.
template <class Has>
bool holds(const Condition& condition, const Has& has) {
    return std::ranges::all_of(condition.require, has) &&
           (condition.any.empty() || std::ranges::any_of(condition.any, has)) &&
           std::ranges::none_of(condition.ignore, has);
}

/// `own` are grants of the actor's that do not count.
bool has_tag(Sim& sim, ActorSlot actor, TagFamily family, std::span<const TagId> own = {});

inline bool holds(Sim& sim, ActorSlot actor, const Condition& condition, std::span<const TagId> own = {}) {
    return holds(condition, [&](TagFamily family) { return has_tag(sim, actor, family, own); });
}

/// For `remove_when` and `interrupt_when`, which never hold if empty.
inline bool triggers(Sim& sim, ActorSlot actor, const Condition& condition, std::span<const TagId> own = {}) {
    return !condition.empty() && holds(sim, actor, condition, own);
}

// These leave the actor to be settled.
void grant_tags(Sim& sim, ActorSlot actor, std::span<const TagId> tags, EventId cause);
void withdraw_tags(Sim& sim, ActorSlot actor, std::span<const TagId> tags, EventId cause);
void add_tag(Sim& sim, ActorSlot actor, TagId tag, EventId cause);
void remove_tag(Sim& sim, ActorSlot actor, TagId tag, EventId cause);

/// Records nothing. Adds the count if it is missing.
TagCount& count_of(Sim& sim, ActorSlot actor, TagId tag);

}  // namespace spellbench::rules
