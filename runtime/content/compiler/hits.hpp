#pragma once

#include "runtime/content/compiler/commands.hpp"

namespace spellbench {

/// Adds the hit, and those within it, to the catalogue, and returns its place there. `around` is where it is written.
std::uint32_t read_hit(const Cursor& hit, const CommandPlace& around, Compilation& compilation);

/// An aura is a zone that sticks to its bearer and never lands.
std::uint32_t read_aura(const Cursor& aura, const EffectDef& effect, Compilation& compilation);

}  // namespace spellbench
