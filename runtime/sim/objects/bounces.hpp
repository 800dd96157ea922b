#pragma once

#include "runtime/sim/objects/object_step.hpp"

namespace spellbench::rules {

void launch_bounce(Sim& sim, HitUse& use, const BounceDef& bounce);
/// Picks the next and lands on it, if that is due.
void step_bounce(ObjectStep& step);

}  // namespace spellbench::rules
