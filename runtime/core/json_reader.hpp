#pragma once

#include <optional>
#include <string_view>

#include "runtime/core/json.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Reads UTF-8 JSON, with or without a byte-order mark. A member's line is that of its key. `file` names the text in
/// problems. Nothing after a syntax error or past a limit; a duplicate key is an error too, but reading goes on
/// without it.
std::optional<Json> read_json(std::string_view text, std::string_view file, Problems& problems);

/// The refusal of a file past `limits::file_bytes`, for readers that know its size before they have read it.
Problem file_too_large(std::string_view file);

}  // namespace spellbench
