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

enum class SaveOf : std::uint8_t { World, Actor };

/// A save whose signature, checksum and version are right; or why they are not.
struct OpenedSave {
    std::optional<std::string> error;
    std::uint32_t version = 0;
    std::uint64_t content_hash = 0;
    std::string_view snapshot;
};
OpenedSave open_save(std::string_view bytes, SaveOf kind);

/// Between two steps.
std::string save_state(Sim& sim);
/// Wraps the bytes of a snapshot.
std::string seal_snapshot(std::string_view snapshot, std::uint64_t content_hash, SaveOf kind = SaveOf::World);
/// Fills a Sim that has a Database and no state. Returns why not if it fails; the Sim is then of no use. What it drops
/// is in that Sim's `last_restore`.
std::optional<std::string> restore_state(Sim& sim, const OpenedSave& save, SavedUnder content, Outlines& outlines);

}  // namespace spellbench::rules
