#pragma once

#include <filesystem>
#include <vector>

namespace spellbench {

/// Waits until what was written to the files, or renamed in the folders, would survive a power cut. Some file systems
/// tell only now that they are full.
std::error_code flush_to_disk(const std::vector<std::filesystem::path>& paths);

}  // namespace spellbench
