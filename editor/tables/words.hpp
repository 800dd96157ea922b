#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spellbench::tables {

/// The parts between any of the separators, trimmed, without the empty ones.
std::vector<std::string_view> split_list(std::string_view text, std::string_view separators);

/// The same for headings that differ only in case, spaces or underscores: `Cd Time`, `cd_time`, `cdTime`.
std::string heading_key(std::string_view heading);

}  // namespace spellbench::tables
