#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

struct Picked {
    Vector centre;
    ScratchList<ActorSlot> actors;  ///< Nearest to the centre first.
};

/// Picks the living actors that a hit or a command of `caster` acts on. `when` is asked of each in turn, with that
/// actor in `role`.
Picked pick(Sim& sim, const Picking& picking, ActorSlot caster, ActorSlot target, const Formula& when, EvalScope scope,
            Role role);

}  // namespace spellbench::rules
