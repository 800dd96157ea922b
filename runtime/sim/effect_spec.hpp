#pragma once

#include <string>
#include <vector>

#include "runtime/core/geometry.hpp"
#include "runtime/core/ids.hpp"

namespace spellbench {

/// An effect with its source's attributes as they were when it was made.
struct EffectSpec {
    EffectId effect = EffectId::None;
    ActorId source = ActorId::None;
    Number level;
    EventId captured = EventId::None;  ///< The last event before it was made.
    std::vector<Number> callers, source_attributes;
    std::uint64_t content_hash = 0;  ///< Of the content that it was made under. It is void under any other.
    // The source as it stood, for when it has despawned.
    std::string source_name, source_team;
    Number source_level, source_facing;
    Vector source_position;
};

}  // namespace spellbench
