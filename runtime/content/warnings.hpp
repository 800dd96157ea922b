#pragma once

#include "runtime/assets/assets.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Warns of what is legal and surely wrong. It stands apart from `compile`, so that a game's load does not pay for
/// it, and reads the assets as authored, so that it works while some have errors.
void add_warnings(const Assets& assets, Problems& problems);
/// Only those that follow from one asset and the settings, and so are the same for a part of a project as for all of
/// it.
void add_local_warnings(const Assets& assets, Problems& problems);

}  // namespace spellbench
