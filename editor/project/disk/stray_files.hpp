#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "spellbench/content.hpp"

// Finds what a project would otherwise pass over in silence, though it looks meant to hold assets.
namespace spellbench {

/// Adds a problem for each folder of JSON files in `project` that is nearly named after a kind of asset, and for each
/// such name that is a link to nothing.
void find_stray_folders(const std::filesystem::path& project, Problems& strays);

/// What is wrong with an entry of an asset folder that is neither a folder nor read as an asset, if anything is.
std::optional<std::string> why_stray(const std::filesystem::path& file);

}  // namespace spellbench
