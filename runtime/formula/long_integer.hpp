#pragma once

#include <array>
#include <cstdint>

#include "spellbench/number.hpp"

namespace spellbench {

/// A signed whole number of 384 bits: room for a product of five Numbers, which a cubic curve may need.
class LongInteger {
public:
    LongInteger(Wide value);

    friend LongInteger operator+(const LongInteger& a, const LongInteger& b);
    friend LongInteger operator-(const LongInteger& a, const LongInteger& b) { return a + b * Wide{-1}; }
    friend LongInteger operator*(const LongInteger& a, const LongInteger& b);

    /// Rounded with halves away from zero, and stopping at ±(2⁶⁴ − 1). `divisor` is above 0 and below 2³¹⁸.
    friend Wide divide_wide(const LongInteger& dividend, const LongInteger& divisor);

private:
    [[nodiscard]] bool is_negative() const { return limbs_.back() >> 31U != 0; }

    std::array<std::uint32_t, 12> limbs_{};  ///< Two's complement, the lowest first.
};

}  // namespace spellbench
