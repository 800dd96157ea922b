#pragma once

#include "runtime/content/compiler/compilation.hpp"

namespace spellbench {

/// Reads the names, icons, descriptions and translations. `assets` are flat, and the rest of `database` is complete.
void read_texts(const Assets& assets, Definitions& database, Compilation& compilation);

}  // namespace spellbench
