#pragma once

#include <optional>
#include <string_view>

#include "runtime/assets/assets.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Splits a bundle into assets, without checking them. Returns nothing if the bundle, or a part such as `effects`, is
/// not a JSON object.
std::optional<Assets> split_bundle(Json bundle, std::string_view file, Problems& problems);

/// Parses a bundle and splits it. A duplicate key adds an error, but the assets are still returned.
std::optional<Assets> read_bundle(std::string_view text, std::string_view file, Problems& problems);

enum class WithScenarios : bool { No, Yes };

/// The bundle in canonical form.
Json join_bundle(const Assets& assets, WithScenarios scenarios = WithScenarios::Yes);

}  // namespace spellbench
