#pragma once

#include "runtime/sim/saving/outlines.hpp"
#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// After a restore under other content: works out what that left open and what the new content changes. Call it within
/// a step.
/// `orphans` were tied to something that is gone. With `first`, only the actors from that id on were restored.
void adapt(Sim& sim, const Outlines& before, std::vector<BrokenTie> orphans, ActorId first = ActorId::None);

}  // namespace spellbench::rules
