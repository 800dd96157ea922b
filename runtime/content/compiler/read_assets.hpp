#pragma once

#include "runtime/content/compiler/compilation.hpp"

namespace spellbench {

/// Runs the steps of readers.hpp on a Database that `declare` has begun. `compilation` is of that Database.
void read_assets(const Assets& assets, Definitions& database, Compilation& compilation);

}  // namespace spellbench
