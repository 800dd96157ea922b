#pragma once

#include <string_view>

namespace spellbench {

/// Without the spaces and line ends around it, the no-break and ideographic spaces included.
std::string_view trimmed(std::string_view text);

}  // namespace spellbench
