#pragma once

#include "runtime/sim/saving/saving.hpp"

// One actor and its summons, on their way from one World to another. They travel as a snapshot that holds nothing else
// but, as despawned actors, the sources of their effects.
namespace spellbench::rules {

/// Between two steps.
std::string save_carried(Sim& sim, ActorSlot actor);

/// Adds them to `sim`, with ids above all that it had, and `adapt` must follow for those. After an error the Sim is of
/// no use, so it should be a copy. No work may be due in it.
LoadedActor load_carried(Sim& sim, const OpenedSave& save, const LoadActorDef& def, Outlines& outlines);

}  // namespace spellbench::rules
