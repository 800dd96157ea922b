#pragma once

#include <string>
#include <vector>

#include "runtime/core/geometry.hpp"
#include "runtime/core/ids.hpp"

namespace spellbench {

/// What a spec keeps of its source besides the attributes, for when that has despawned.
struct SpecSource {
    std::string name, team;
    Number level, facing;
    Vector position;
};

/// An effect with its source's attributes as they were when it was made.
struct EffectSpec {
    EffectId effect = EffectId::None;
    ActorId source = ActorId::None;
    Number level;
    EventId captured = EventId::None;  ///< The last event before it was made.
    std::vector<Number> callers, source_attributes;
    std::uint64_t content_hash = 0;  ///< Of the content that it was made under. It is void under any other.
    SpecSource source_as_it_stood;
};

}  // namespace spellbench
