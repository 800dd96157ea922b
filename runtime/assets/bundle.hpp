#pragma once

#include <optional>
#include <string_view>

#include "runtime/assets/assets.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Takes a bundle apart, without checking its assets. Nothing if it, or one of its kinds, is no object.
std::optional<Assets> split_bundle(Json bundle, std::string_view file, Problems& problems);

/// Reads a bundle's text and splits it. After a duplicate key there are both assets and an error.
std::optional<Assets> read_bundle(std::string_view text, std::string_view file, Problems& problems);

enum class WithScenarios : bool { No, Yes };

/// The bundle in canonical form.
Json join_bundle(const Assets& assets, WithScenarios scenarios = WithScenarios::Yes);

}  // namespace spellbench
