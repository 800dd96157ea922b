#pragma once

#include <optional>

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

Pose pose_of(Sim& sim, ActorSlot actor);
/// What `aim` or `here` stands for.
Pose pose_of(Sim& sim, Role place, const EvalScope& scope);

/// An aim that follows `target`.
Aim aim_at(Sim& sim, ActorSlot source, ActorSlot target);

/// `aim` as an instance may keep it: it follows only an actor that is still in memory.
Aim keepable(const Sim& sim, Aim aim);

struct Place : Pose {
    Number turn;  ///< The part of its facing that its own `turn` gave.
};

/// Works a place out. `source` and `target` are those of its hit or command. Nothing if its anchor is not there.
std::optional<Place> locate(Sim& sim, const PlaceDef& place, const EvalScope& scope, ActorSlot source,
                            ActorSlot target = {});

}  // namespace spellbench::rules
