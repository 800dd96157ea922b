#pragma once

#include "runtime/sim/saving/saving.hpp"
#include "runtime/sim/saving/snapshot.hpp"

namespace spellbench::rules {

/// Links the records that `read_snapshot` gave into `sim`, and sets their timers. Returns false if they are not such as
/// a World could have had: a save may come from anywhere, and this is what makes running it safe.
///
/// Under other content, what needs a formula is left for `adapt`: the values of new attributes and captures are
/// `unset`, and a clock that an instance did not have never comes due.
bool rebuild(Sim& sim, Snapshot& snapshot, SavedUnder content, const Outlines& outlines);

/// The same for actors that join a running `sim`: those of a snapshot that holds nothing else, and whose ids, from
/// `first` on, and times have been made those of `sim`. Each gets a free name, and new dice.
bool rebuild_newcomers(Sim& sim, Snapshot& snapshot, const Outlines& outlines, ActorId first);

inline void move_time(Time& time, Time later) {
    if (time != unset) time += later;
}
/// Makes the times in a saved instance's memory that much later, and its captures as old as its application.
void move_memory(SavedInstance& saved, const EffectOutline& before, Time later);

/// The part of `rebuild` for one instance. `before` is the outline of its effect.
bool restore_instance(Sim& sim, ActorSlot target, SavedInstance& saved, const EffectOutline& before);

/// The part for one object. One whose hit is gone, or has another delivery now, is left out.
bool restore_object(Sim& sim, Object& saved, SavedUnder content, const Outlines& outlines);
/// The parts for an actor's extras, for one of its skills' states, and for one of its casts; in that order.
bool restore_extras(Sim& sim, ActorSlot actor, ActorExtras& saved);
bool restore_skill_state(Sim& sim, ActorSlot actor, SkillState& saved);
bool restore_cast(Sim& sim, ActorSlot caster, Cast& saved, const SkillOutline& before);
/// After those: counts the charges that the actor's casts and recast windows keep away.
void count_charges_away(Sim& sim, ActorSlot actor);

/// Ties every instance, object and summon again. Those whose holder is gone are left as broken ties. With `first`,
/// only the actors from that id on, and their instances.
void restore_ties(Sim& sim, ActorId first = ActorId::None);
/// Finds the machine of a saved context, and puts its caller values in the order of its effect's.
void restore_context(Sim& sim, EvalContext& context, List<Number>& callers, const Outlines& outlines);
void replace_numbers(Sim& sim, List<Number>& list, const std::vector<Number>& numbers);

/// Cancels a placeholder timer, and returns how long it had to go.
std::optional<Time> take_wait(Sim& sim, Slot<Timer>& placeholder);

/// `values` go with the names in `before`. Returns a value, or `unset`, for each name in `after`.
std::vector<Number> values_by_name(std::span<const Number> values, std::span<const std::string> before,
                                   std::span<const std::string> after);

}  // namespace spellbench::rules
