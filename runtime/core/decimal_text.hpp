#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "spellbench/number.hpp"

namespace spellbench {

/// The parts of a written number, such as `-12.5` or `1e-3`. It points into the original text.
struct DecimalText {
    /// Returns nothing if the text is not a number.
    static std::optional<DecimalText> read(std::string_view text);

    /// Returns its absolute value × 10^`places`, with halves rounded away from zero, or nothing if that is above
    /// `most`.
    [[nodiscard]] std::optional<UnsignedWide> scaled(int places, UnsignedWide most) const;
    /// Whether rounding to that many places changes it by over 1%.
    [[nodiscard]] bool is_distorted_at(int places) const;

    bool negative = false;
    std::string_view whole, fraction;
    std::int64_t exponent = 0;
};

}  // namespace spellbench
