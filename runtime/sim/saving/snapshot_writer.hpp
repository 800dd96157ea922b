#pragma once

#include <functional>

#include "runtime/sim/saving/snapshot.hpp"

namespace spellbench::rules {

/// Appends the state, with the outline of each definition at its first mention. A test may pass `alter` to change each
/// actor's records on their way.
void write_snapshot(Sim& sim, std::string& out, const std::function<void(SavedActor&)>& alter = {});

/// Appends records that were taken from `sim`.
void write_snapshot(Sim& sim, std::string& out, Snapshot& snapshot);

/// Of the fields that version 1 had, so that a state has the same hash in every release. It leaves out who gives the
/// commands, so that a host and the script that repeats it reach the same hash.
std::uint64_t hash_of(Sim& sim);

}  // namespace spellbench::rules
