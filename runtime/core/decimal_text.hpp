#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "spellbench/number.hpp"

namespace spellbench {

/// A number as written, such as `-12.5` or `1e-3`, taken apart. It points into the text.
struct DecimalText {
    /// Nothing if the text is no number.
    static std::optional<DecimalText> read(std::string_view text);

    /// Its size × 10^`places`, rounded with halves away from zero. Nothing if that is above `most`.
    [[nodiscard]] std::optional<UnsignedWide> scaled(int places, UnsignedWide most) const;
    /// Whether rounding to that many places changes it by over 1%.
    [[nodiscard]] bool is_distorted_at(int places) const;

    bool negative = false;
    std::string_view whole, fraction;
    std::int64_t exponent = 0;
};

}  // namespace spellbench
