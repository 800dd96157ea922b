#pragma once

#include <string>
#include <vector>

#include "editor/project/disk/file_changes.hpp"
#include "editor/project/stored_project.hpp"

// The texts of files in canonical form.
namespace spellbench {

std::string asset_text(const AssetKey& key, const Asset& asset);
std::string bundle_text(const Assets& assets);
/// A version stamp. Two assets, either of which may be absent, have the same stamp if their texts are equal.
std::string version_of(const AssetKey& key, const Asset* asset);

/// `text` with the line ends that `file` has or, if that is new, the project's main file. A checkout with Windows line
/// ends keeps them, or one changed value would change every line.
std::string with_line_ends_of(const StoredProject& project, const std::string& file, std::string text);

/// Each file of the project whose text is not canonical, or is not there yet, with what it should be. Either kind of
/// line end is canonical.
std::vector<FileChange> canonical_files(const StoredProject& project);

}  // namespace spellbench
