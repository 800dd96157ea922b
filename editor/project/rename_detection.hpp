#pragma once

#include <vector>

#include "editor/project/renaming.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench {

/// The renames that another program has made between two versions of a project. A name that is gone was renamed to a
/// new one that lists it among its `former_ids`, or else to the only new one with the same content.
std::vector<Renaming> detect_renamings(const Assets& before, const Assets& after);

}  // namespace spellbench
