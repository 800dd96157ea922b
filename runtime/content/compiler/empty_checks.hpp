#pragma once

#include "runtime/content/compiler/actor_names.hpp"
#include "runtime/content/compiler/compilation.hpp"

// Checks that can find nothing in any run, and so would pass by a count of 0. Such a check fails its test. It is no
// error, because a game must still load a bundle that has one.
namespace spellbench {

/// For a check of events whose filter and field have been read.
std::optional<std::string> why_no_event_matches(const CheckDef& check, const ActorNames& known_actors,
                                                Compilation& compilation);

/// Only a warning, since a filter may be there to show that an event lacks a field.
void warn_of_missing_fields(const Cursor& filter, const EventFilter& def, Problems& problems);

/// Marks the checks that name a cue, a state or a team that the content has nowhere. Call it last.
void find_checks_of_unknown_names(Definitions& database, Compilation& compilation);

}  // namespace spellbench
