#include <bit>

#include "spellbench/number.hpp"

// A power with any exponent is 2 to the (exponent × log2 base), worked out in binary fixed point.
namespace spellbench {
namespace {

constexpr unsigned fraction_bits = 56;
constexpr Wide one = Wide{1} << fraction_bits;
constexpr Wide ln_2 = 49'946'518'145'322'874;  // × 2^56

/// Squaring a number between 1 and 2 doubles its logarithm, which shows the next binary digit.
constexpr Wide log2_of(std::uint64_t whole) {
    const auto top_bit = static_cast<unsigned>(std::bit_width(whole)) - 1;
    Wide mantissa = (Wide{whole} << 62U) >> top_bit;
    Wide logarithm = top_bit;
    for (unsigned digit = 0; digit < fraction_bits; ++digit) {
        mantissa = (mantissa * mantissa) >> 62U;
        logarithm *= 2;
        if (mantissa >= Wide{1} << 63U) {
            mantissa >>= 1U;
            ++logarithm;
        }
    }
    return logarithm;
}

/// 2 to a power from 0 up to 1, by the series of e^x.
Wide exp2_of_fraction(Wide fraction) {
    const Wide x = fraction * ln_2 / one;
    Wide sum = one;
    Wide term = one;
    for (int n = 1; term != 0; ++n) {
        term = term * x / one / n;
        sum += term;
    }
    return sum;
}

/// In millionths; it may lie past the bound.
Wide positive_power(Number base, Number exponent) {
    constexpr Wide log2_of_scale = log2_of(Number::scale);
    const Wide logarithm = (log2_of(static_cast<std::uint64_t>(base.millionths())) - log2_of_scale) *
                           exponent.millionths() / Number::scale;
    if (logarithm > 44 * one) return Wide{Number::bound} * 2;
    if (logarithm < -24 * one) return 0;
    const Wide shifted = logarithm + 24 * one;
    const auto doublings = static_cast<unsigned>(shifted / one);
    return divide_rounded(exp2_of_fraction(shifted % one) * Number::scale, Wide{1} << (fraction_bits + 24 - doublings));
}

}  // namespace

Number Arithmetic::power(Number base, Number exponent) {
    if (exponent.is_whole() && exponent >= 0 && exponent <= 64) {
        Number product = 1;
        for (std::int64_t i = 0; i < exponent.whole(); ++i) product = multiply(product, base);
        return product;
    }
    if (base == 0) return 0;
    const Wide size = positive_power(abs(base), exponent);
    return fit(base < 0 && exponent.whole() % 2 != 0 ? -size : size);
}

}  // namespace spellbench
