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
    bool may_be_held = false;    ///< Among the hits of a skill with a `max_hold`.
    bool has_no_target = false;  ///< Among the hits of a point skill.
    bool is_in_skill_hits = false;
};

/// A place with the `default_actors` of `kind`.
CommandPlace command_place(FormulaScope kind, const Scope& scope);

Command read_command(const Cursor& command, const CommandPlace& place, Compilation& compilation);
Commands read_commands(const Cursor& list, const CommandPlace& place, Compilation& compilation);

/// Appends the motion's steps, and its legs' formulas, to `move`.
void read_motion(const Cursor& motion, const Scope& scope, MoveDef& move, Compilation& compilation);

}  // namespace spellbench
