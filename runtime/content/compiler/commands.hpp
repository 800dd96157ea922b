#pragma once

#include <optional>

#include "runtime/content/compiler/compilation.hpp"
#include "runtime/content/default_actors.hpp"

namespace spellbench {

/// Where a command is written: whom it may name, and whom it means if it names nobody.
struct CommandPlace {
    Scope scope;
    /// The defaults. In a scenario there are none, and each stands in for the other.
    ActorRef source, target, cast_target;
    bool in_machine = false;
    bool after_move = false;           ///< In a move's `then`, where the default target is the mover.
    std::optional<ActionPoint> point;  ///< Directly in a reaction.
    bool is_sent_by_game = false;
};

/// A place with the `default_actors` of `kind`.
CommandPlace command_place(FormulaScope kind, const Scope& scope);

Command read_command(const Cursor& command, const CommandPlace& place, Compilation& compilation);
Commands read_commands(const Cursor& list, const CommandPlace& place, Compilation& compilation);

/// The actor that a command's `source` or `target`, or a motion's `toward`, names.
ActorRef read_actor_name(const Cursor& name, const Scope& scope, Compilation& compilation);

/// Appends the motion's steps, and the aims of its `toward` legs, to `move`.
void read_motion(const Cursor& motion, const Scope& scope, MoveDef& move, Compilation& compilation);

}  // namespace spellbench
