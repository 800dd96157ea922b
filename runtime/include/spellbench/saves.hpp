#pragma once

// What restoring a save takes and tells.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spellbench/ids.hpp"
#include "spellbench/number.hpp"

// Hides the macros of windows.h and Xlib.h until the end of this file.
#include "spellbench/macro_guard.hpp"

namespace spellbench {

enum class Matching : std::uint8_t {
    AnyContent,
    SameContent,  ///< For lockstep, where other content is a mistake.
};

struct RestoreReport {
    bool content_changed = false;
    std::vector<std::string> dropped;  ///< One sentence for each thing that the content no longer has.
};

struct LoadActorDef {
    std::optional<Vector> position;  ///< Its summons keep their places around it.
    std::optional<Number> facing;
};

struct LoadedActor {
    ActorId actor = ActorId::None;
    std::string error;  ///< Why there is no actor. The World is then unchanged.
};

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"  // NOLINT(readability-duplicate-include): brings the macros back.
