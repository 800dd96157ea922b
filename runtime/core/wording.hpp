#pragma once

#include <string>
#include <string_view>

#include "runtime/core/names.hpp"

namespace spellbench {

/// Adds `part` to `list`, after `separator` unless it is the first.
inline void join_onto(std::string& list, std::string_view separator, std::string_view part) {
    if (!list.empty()) list += separator;
    list += part;
}

/// Cuts `text` to about `longest` bytes, never inside a character, and adds an ellipsis if it was longer.
inline std::string shortened(std::string_view text, std::size_t longest) {
    std::string shown;
    while (!text.empty() && shown.size() < longest) append_character(shown, take_character(text));
    return text.empty() ? shown : shown + "…";
}

/// Returns `bytes` with each invalid UTF-8 sequence replaced by U+FFFD.
inline std::string mended_utf8(std::string_view bytes) { return shortened(bytes, std::string::npos); }

}  // namespace spellbench
