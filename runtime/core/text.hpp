#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "runtime/core/long_number.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

inline void append_text(std::string& out, std::string_view part) { out += part; }
inline void append_text(std::string& out, char part) { out += part; }
inline void append_text(std::string& out, Number part) { out += part.text(); }
inline void append_text(std::string& out, const LongNumber& part) { out += part.text(); }
void append_text(std::string& out, std::integral auto part) { out += std::to_string(part); }

/// Joins texts and numbers. The runtime builds its messages with this, so that a game needs no formatting library.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string out;
    (append_text(out, parts), ...);
    return out;
}

}  // namespace spellbench
