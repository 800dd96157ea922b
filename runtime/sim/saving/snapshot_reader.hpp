#pragma once

#include "runtime/sim/saving/saving.hpp"
#include "runtime/sim/saving/snapshot.hpp"

namespace spellbench::rules {

/// Reads a snapshot of any version, in the ids of `sim`'s content and without the records whose definitions that
/// lacks. Nothing if the bytes are malformed.
///
/// `sim` starts empty, and gets the counters, the kept commands and the records' lists. Until `rebuild` has run, each
/// timer is a placeholder with the right time, and each actor's slot holds that actor's id.
std::optional<Snapshot> read_snapshot(Sim& sim, std::string_view bytes, std::uint32_t version, SavedUnder content,
                                      Outlines& outlines);

}  // namespace spellbench::rules
