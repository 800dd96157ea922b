#pragma once

#include "runtime/content/compiler/compilation.hpp"

// Readers of where something happens, and to whom.
namespace spellbench {

/// An actor's word or id, where `caster` is the source; or `aim` or `here`.
ActorRef read_actor_or_place(const Cursor& name, const Scope& scope, Compilation& compilation);
/// The same, but `aim` and `here` are refused.
ActorRef read_actor_name(const Cursor& name, const Scope& scope, Compilation& compilation);

PlaceDef read_place(const Cursor& place, const Scope& scope, Compilation& compilation);

/// An area asset, or an area of a hit's or command's own.
AreaDef read_area(const Cursor& area, const Scope& scope, Compilation& compilation);
/// The field `area`, which may name an asset. Its centre is filled in.
AreaDef read_area_field(const Cursor& area, const Scope& scope, Compilation& compilation);

/// Whom a hit or command acts on. `candidate_scope` is `scope` with a word for the actor being considered.
Picking read_picking(const Cursor& owner, const Scope& scope, Scope candidate_scope, Compilation& compilation);

}  // namespace spellbench
