#include "runtime/formula/curve.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "runtime/formula/long_integer.hpp"

namespace spellbench {
namespace {

/// Where an x lies between two keys: `passed` parts behind it and `left` parts ahead.
struct Segment {
    const CurveKey &from, &to;
    std::uint64_t passed, left;
};

/// In millionths. Two Numbers can lie further apart than any Number.
std::uint64_t gap_between(Number low, Number high) {
    return static_cast<std::uint64_t>(high.millionths()) - static_cast<std::uint64_t>(low.millionths());
}

Wide linear_value(const Segment& at) {
    return divide_wide(Wide{at.from.y.millionths()} * at.left + Wide{at.to.y.millionths()} * at.passed,
                       Wide{at.passed} + at.left);
}

/// The Hermite polynomial over one common denominator.
template <class Integer>
Wide hermite_value(const Segment& at) {
    const auto exact = [](Number number) { return Integer{Wide{number.millionths()}}; };
    const Integer passed{Wide{at.passed}}, left{Wide{at.left}}, parts = passed + left;
    const Integer width{Wide{gap_between(at.from.x, at.to.x)}}, one = exact(1);
    const Integer heights = exact(at.from.y) * left * left * (parts + passed + passed) +
                            exact(at.to.y) * passed * passed * (parts + left + left);
    const Integer slopes = width * passed * left * (exact(at.from.out_slope) * left - exact(at.to.in_slope) * passed);
    return divide_wide(heights * one + slopes, parts * parts * parts * one);
}

Wide cubic_value(Segment at) {
    const std::uint64_t common = std::gcd(at.passed, at.left);
    at.passed /= common;
    at.left /= common;

    const auto bits = [](std::uint64_t size) { return static_cast<int>(std::bit_width(size)); };
    const auto bits_of_either = [&](Number a, Number b) { return bits(std::max({abs(a), abs(b), 1_n}).millionths()); };
    const int height_bits = bits_of_either(at.from.y, at.to.y) + bits(Number::scale);
    const int slope_bits = bits_of_either(at.from.out_slope, at.to.in_slope) + bits(gap_between(at.from.x, at.to.x));
    const bool fits_wide = std::max(height_bits, slope_bits) + 3 * bits(at.passed + at.left) < 126;
    return fits_wide ? hermite_value<Wide>(at) : hermite_value<LongInteger>(at);
}

}  // namespace

Number value_at(const Curve& curve, Number x, Arithmetic& arithmetic) {
    const auto next = std::ranges::upper_bound(curve.keys, x, {}, &CurveKey::x);
    if (next == curve.keys.begin()) return next->y;
    const CurveKey& last = *(next - 1);
    if (next == curve.keys.end() || curve.interpolation == Interpolation::Step) return last.y;

    const Segment at{last, *next, gap_between(last.x, x), gap_between(x, next->x)};
    return arithmetic.fit(curve.interpolation == Interpolation::Cubic ? cubic_value(at) : linear_value(at));
}

}  // namespace spellbench
