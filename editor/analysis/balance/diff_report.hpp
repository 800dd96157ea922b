#pragma once

#include <string>
#include <vector>

#include "editor/analysis/balance/diff.hpp"
#include "runtime/core/json.hpp"

namespace spellbench::balance {

/// Lines that read as well in a terminal as in a pull request.
std::vector<std::string> markdown_lines(const Diff& diff);
Json diff_json(const Diff& diff);

}  // namespace spellbench::balance
