#pragma once

#include <string>

#include "runtime/core/text.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

/// `+12.5%`. Empty if it rounds to nothing, or `before` is nothing to take a share of.
inline std::string percent_change_text(Number before, Number after) {
    const Number percent = before <= 0 ? 0 : round(Arithmetic{}.scale(after - before, 1000, before)) / 10;
    return percent == 0 ? "" : concat(percent > 0 ? "+" : "", percent, '%');
}

}  // namespace spellbench
