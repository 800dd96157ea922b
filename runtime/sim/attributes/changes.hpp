#pragma once

#include "runtime/sim/formulas/traced_math.hpp"

// Changing attributes. One change may touch several values; `propagate` then works out each value that depends on
// them exactly once, in the order of the Database's ranks, so that nothing sees a value in between.
namespace spellbench::rules {

/// Sets a base, within its bounds, as a whole change. An overflow in `work` is reported.
template <bool MayExplain>
void set_base(Sim& sim, BasicTracedMath<MayExplain>& work, ActorSlot actor, AttributeId attribute, TracedValue value,
              EventId cause);

/// Sets a base as part of a larger change; call `propagate` after the last part.
void stage_base(Sim& sim, ActorSlot actor, AttributeId attribute, TracedValue value);

/// Part of a change: the modifiers held on this attribute are no longer what they were.
void modifiers_changed(Sim& sim, ActorSlot actor, AttributeId attribute, EventId cause);

void mark_dirty(Sim& sim, ActorSlot actor, AttributeId attribute, bool base);

void work_out_dirty_values(Sim& sim, EventId cause);

inline void propagate(Sim& sim, EventId cause) {
    if (!sim.scratch.dirty.empty()) work_out_dirty_values(sim, cause);
}

}  // namespace spellbench::rules
