#pragma once

#include <string_view>

namespace spellbench {

/// A fast `==` for keys, where loading spends most of its time. Most unequal keys differ in length or in their first
/// character, so this seldom needs a full comparison.
constexpr bool is_same_key(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a.empty() || a.front() == b.front()) && a == b;
}

}  // namespace spellbench
