#pragma once

#include "runtime/sim/saving/outlines.hpp"
#include "runtime/sim/state/sim.hpp"

// The saved form of a World: a signature, a version, the content's hash, the snapshot, and a checksum of all that.
// Swapping content saves the state and restores it under the other content.
namespace spellbench::rules {

enum class SavedUnder : std::uint8_t {
    SameContent,
    /// Definitions are matched by id, and parts that have none by their place. `adapt` must follow.
    AnyContent,
};

/// Between two steps.
std::string save_state(Sim& sim);
/// Wraps the bytes of a snapshot.
std::string seal_snapshot(std::string_view snapshot, std::uint64_t content_hash);
/// Fills a Sim that has a Database and no state. Returns why not if it fails; the Sim is then of no use.
std::optional<std::string> restore_state(Sim& sim, std::string_view bytes, SavedUnder content, Outlines& outlines);

}  // namespace spellbench::rules
