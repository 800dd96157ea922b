#pragma once

#include <optional>
#include <string_view>

#include "runtime/core/json.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Reads UTF-8 JSON, with or without a byte-order mark. A member gets the line number of its key. `file` is the name
/// used in problems. Returns nothing after a syntax error or an exceeded limit. A duplicate key is reported as an error
/// and skipped, and reading continues.
std::optional<Json> read_json(std::string_view text, std::string_view file, Problems& problems);

/// Returns the error for a file over `limits::file_bytes`, for callers that know the size before reading the file.
Problem file_too_large(std::string_view file);

}  // namespace spellbench
