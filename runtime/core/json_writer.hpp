#pragma once

#include <string>

#include "runtime/core/json.hpp"

namespace spellbench {

/// Returns the JSON on one line, without spaces.
std::string to_text(const Json& value);

/// Returns the JSON as it is saved in files: one line for each member, so that one changed value is one changed line,
/// and a final newline. A short list of plain values stays on one line.
std::string to_pretty_text(const Json& value);

}  // namespace spellbench
