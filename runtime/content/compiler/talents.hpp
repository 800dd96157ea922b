#pragma once

#include "runtime/content/compiler/compilation.hpp"

namespace spellbench {

/// An effect's `skill_modifiers`, `converts` and `replaces_skills`. The skills have been read.
void read_talents(const Cursor& effect, EffectDef& def, Compilation& compilation);

}  // namespace spellbench
