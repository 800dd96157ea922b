#pragma once

#include <cstdint>
#include <initializer_list>

#include "spellbench/number.hpp"

namespace spellbench {

/// The least of `digits` times a power of ten that is `least` or more: a step for a ruler, or to snap to.
inline Number round_step(double least, std::initializer_list<std::int64_t> digits = {1, 2, 5}) {
    for (std::int64_t power = 1; power < Number::bound / 10; power *= 10) {
        for (const std::int64_t digit : digits) {
            if (static_cast<double>(power * digit) >= least * Number::scale)
                return Number::from_millionths(power * digit);
        }
    }
    return Number::max();
}

}  // namespace spellbench
