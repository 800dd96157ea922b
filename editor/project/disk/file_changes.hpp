#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "spellbench/content.hpp"

namespace spellbench {

struct FileChange {
    std::string file;                  ///< Within the folder: `effects/poison.json`.
    std::optional<std::string> bytes;  ///< Nothing deletes it.
    /// A symbolic link in the folder, which is written through and then renamed to `file`. Empty for none.
    std::string link_from;
};

/// What a file held when the changes were worked out; null if it was not there.
using KnownBytes = std::function<const std::string*(const std::string& file)>;

/// Makes all the changes, or none and adds a problem. Programs wait for each other, and with `known`, a file that is no
/// longer as it says refuses the change. Ctrl+C and its like wait until it is all or none. If the program is killed
/// outright, or the disk fails for good, either no file has changed or the next call of either function completes them.
bool change_files(const std::filesystem::path& folder, const std::vector<FileChange>& changes, Problems& problems,
                  const KnownBytes& known = {});

/// Also waits for a living program's changes, and clears away what a dead one left. Whether the folder is now in one
/// piece.
bool finish_interrupted_changes(const std::filesystem::path& folder, Problems& problems);

}  // namespace spellbench
