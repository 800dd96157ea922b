#pragma once

#include "runtime/sim/objects/object_step.hpp"

namespace spellbench::rules {

void launch_zone(Sim& sim, HitUse& use, const ZoneDef& zone);
/// Gives an active instance its aura. It first looks when the current step is over.
void start_aura(Sim& sim, const Instance& instance);

/// Looks who is inside, and lands, if either is due.
void step_zone(ObjectStep& step);
/// At its end everyone leaves, with no `on_leave`.
void empty_zone(ObjectStep& step, EventId cause);

/// Lists a zone with a `limit` among its source's zones of the same hit. `None` for any other object.
TieKey zone_limit_key(Sim& sim, const Object& object);
/// Ends the oldest of those that a new zone has put beyond its limit.
void keep_to_zone_limit(ObjectStep& step);
/// The zone has ended.
void leave_zone_limit(Sim& sim, const Object& zone);

}  // namespace spellbench::rules
