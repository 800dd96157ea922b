#pragma once

#include "runtime/content/compiler/compilation.hpp"

namespace spellbench {

/// An effect's `reactions`, and what follows from them for the effect and the content.
void read_reactions(const Cursor& effect, EffectDef& def, Compilation& compilation);

}  // namespace spellbench
