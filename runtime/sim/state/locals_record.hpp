#pragma once

#include "runtime/sim/state/records.hpp"

namespace spellbench::rules {

/// One entry of `data`. It goes by name, so that a recast and new content find the entries that they share.
struct Datum {
    Symbol name{};
    Number value;
};
void fields_of(auto& io, Datum& r) { io(r.name, r.value); }

/// When a reaction with `cooldown_per_other` may answer that actor again.
struct RestToward {
    std::uint32_t reaction = 0;
    ActorId other = ActorId::None;
    Time until;
};
void fields_of(auto& io, RestToward& r) { io(r.reaction, r.other, r.until); }

/// The numbers of one cast or instance. Its commands and objects go on reading them after its end.
struct Locals {
    std::uint32_t users = 0;
    InstanceSlot instance;  ///< While that lasts.
    List<Datum> data;
    List<RestToward> rests;  ///< Sorted by reaction, then actor.
    /// On its asset's clock: when the instance began, or the cast was pressed. `unset` when that is over.
    Time began = unset;
    Time elapsed, left;                 ///< What `age` or `cast.held`, and `time_left`, give while there is no `began`.
    EventId refreshed = EventId::None;  ///< The last tick at which held modifiers were read again.
};
void fields_of(auto& io, Locals& r) { io(r.data, r.rests, MaybeUnset(r.began), r.elapsed, r.left, r.refreshed); }

}  // namespace spellbench::rules
