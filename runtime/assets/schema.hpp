#pragma once

#include <vector>

#include "runtime/core/json.hpp"

namespace spellbench {

/// Returns a JSON Schema (draft 2020-12) for a bundle, the settings and each kind of asset, keyed by file name, such as
/// `effect.schema.json`. No schema refers to another.
std::vector<JsonMember> json_schemas();

}  // namespace spellbench
