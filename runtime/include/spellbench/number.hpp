#pragma once

// Exact numbers, which give the same results on every platform.

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#if !defined(__SIZEOF_INT128__)
#include <__msvc_int128.hpp>
#endif

// Hides the macros of windows.h and Xlib.h until the end of this file.
#include "spellbench/macro_guard.hpp"

namespace spellbench {

#if defined(__SIZEOF_INT128__)
__extension__ using Wide = __int128;
__extension__ using UnsignedWide = unsigned __int128;
#else
using Wide = std::_Signed128;
using UnsignedWide = std::_Unsigned128;
#endif

/// The quotient, rounded to the nearest whole number with halves away from zero. `divisor` is not 0.
template <class Integer>
constexpr Integer divide_rounded(Integer dividend, Integer divisor) {
    const Integer quotient = dividend / divisor;
    const Integer rest = dividend % divisor;
    const Integer rest_size = rest < 0 ? -rest : rest;
    const Integer divisor_size = divisor < 0 ? -divisor : divisor;
    if (rest_size < divisor_size - rest_size) return quotient;
    return (dividend < 0) == (divisor < 0) ? quotient + 1 : quotient - 1;
}

/// `divide_rounded` for 128 bits, using the far cheaper 64-bit division when both sides fit it.
constexpr Wide divide_wide(Wide dividend, Wide divisor) {
    if (dividend > -INT64_MAX && dividend < INT64_MAX && divisor > -INT64_MAX && divisor < INT64_MAX) {
        return divide_rounded(static_cast<std::int64_t>(dividend), static_cast<std::int64_t>(divisor));
    }
    return divide_rounded(dividend, divisor);
}

/// The square root, rounded to the nearest whole number.
std::uint64_t root_rounded(UnsignedWide square);

/// A decimal with six places, within ±9,000,000,000,000. Its operators round halves away from zero and stop at that
/// bound; `Arithmetic` does the same and also tells when the bound was passed.
class Number {
public:
    static constexpr std::int64_t scale = 1'000'000;
    static constexpr std::int64_t bound = 9'000'000'000'000 * scale;

    constexpr Number() = default;
    template <std::integral Whole>
    constexpr Number(Whole whole) : millionths_(saturated(Wide{whole} * scale).millionths_) {}

    static constexpr Number from_millionths(std::int64_t millionths) {
        Number number;
        number.millionths_ = millionths;
        return number;
    }
    static constexpr Number saturated(Wide millionths) {
        if (millionths > bound) return max();
        if (millionths < -bound) return -max();
        return from_millionths(static_cast<std::int64_t>(millionths));
    }
    static constexpr Number max() { return from_millionths(bound); }

    /// Reads `-12.5` or `1e-3` from its digits. Nothing if the text is no number, lies past the bound, or is so
    /// small that six places would change it by over 1%.
    static std::optional<Number> parse(std::string_view text);
    /// The nearest Number. For what comes from a mouse or an engine; the simulation never calls it.
    static Number from_double(double value);

    [[nodiscard]] constexpr std::int64_t millionths() const { return millionths_; }
    [[nodiscard]] constexpr bool is_whole() const { return millionths_ % scale == 0; }
    /// The whole part, cut toward zero.
    [[nodiscard]] constexpr std::int64_t whole() const { return millionths_ / scale; }
    /// For drawing and statistics.
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(millionths_) / scale; }
    /// The shortest digits that read back as this number: `3`, `-0.25`.
    [[nodiscard]] std::string text() const;

    friend constexpr auto operator<=>(Number, Number) = default;
    constexpr Number operator-() const { return from_millionths(-millionths_); }

private:
    std::int64_t millionths_ = 0;
};

/// Seconds.
using Time = Number;

/// Exact arithmetic that remembers whether any result had to stop at the bound.
class Arithmetic {
public:
    constexpr Number fit(Wide millionths) {
        if (millionths > Number::bound || millionths < -Number::bound) [[unlikely]] {
            overflowed_ = true;
            return Number::saturated(millionths);
        }
        return Number::from_millionths(static_cast<std::int64_t>(millionths));
    }
    constexpr Number add(Number a, Number b) {
        if (is_small(a, 61) && is_small(b, 61)) return Number::from_millionths(a.millionths() + b.millionths());
        return fit(Wide{a.millionths()} + b.millionths());
    }
    constexpr Number subtract(Number a, Number b) { return add(a, -b); }
    constexpr Number multiply(Number a, Number b) {
        if (is_small(a, 31) && is_small(b, 31)) {
            const std::int64_t product = a.millionths() * b.millionths();
            return Number::from_millionths((product + (product < 0 ? -1 : 1) * Number::scale / 2) / Number::scale);
        }
        return fit(divide_wide(Wide{a.millionths()} * b.millionths(), Number::scale));
    }
    /// `b` is not 0.
    constexpr Number divide(Number a, Number b) {
        return fit(divide_wide(Wide{a.millionths()} * Number::scale, b.millionths()));
    }
    /// a × b / c, rounded once. `c` is not 0.
    constexpr Number scale(Number a, Number b, Number c) {
        return fit(divide_wide(Wide{a.millionths()} * b.millionths(), c.millionths()));
    }
    constexpr Number times(Number a, std::int64_t count) { return fit(Wide{a.millionths()} * count); }
    /// Repeated multiplication for a whole exponent from 0 to 64, else right to one part in a million.
    /// A negative base needs a whole exponent, and a base of 0 one that is not negative.
    Number power(Number base, Number exponent);

    [[nodiscard]] constexpr bool overflowed() const { return overflowed_; }

private:
    /// Whether its millionths fit that many bits and a sign. Most do, and then need neither 128 bits nor the bound.
    static constexpr bool is_small(Number n, unsigned bits) {
        return (static_cast<std::uint64_t>(n.millionths()) + (std::uint64_t{1} << bits)) >> (bits + 1) == 0;
    }

    bool overflowed_ = false;
};

constexpr Number operator+(Number a, Number b) { return Arithmetic{}.add(a, b); }
constexpr Number operator-(Number a, Number b) { return Arithmetic{}.subtract(a, b); }
constexpr Number operator*(Number a, Number b) { return Arithmetic{}.multiply(a, b); }
/// `b` is not 0.
constexpr Number operator/(Number a, Number b) { return Arithmetic{}.divide(a, b); }
constexpr Number& operator+=(Number& a, Number b) { return a = a + b; }
constexpr Number& operator-=(Number& a, Number b) { return a = a - b; }

constexpr Number abs(Number x) { return x < 0 ? -x : x; }
constexpr Number floor(Number x) { return x.whole() - (x < 0 && !x.is_whole() ? 1 : 0); }
constexpr Number ceil(Number x) { return -floor(-x); }
constexpr Number round(Number x) { return divide_rounded(x.millionths(), Number::scale); }
/// `x` is not negative.
Number sqrt(Number x);

std::ostream& operator<<(std::ostream& out, Number number);

/// Whether `digits` are a number that rounding to six places would change by over 1%.
bool six_places_distort(std::string_view digits);
/// Says why `Number::parse` refuses `digits`, naming them.
std::string why_not_a_number(std::string_view digits);

/// Never defined: the compiler names it when it refuses a literal.
void number_literal_needs_plain_digits_and_at_most_six_places();

/// `0.25_n`: an exact literal. One with an exponent, a seventh place or a value past the bound does not compile.
consteval Number operator""_n(const char* digits) {
    Wide millionths = 0;
    std::int64_t place = Number::scale;
    bool in_fraction = false;
    for (const char digit : std::string_view(digits)) {
        if (digit == '.') {
            in_fraction = true;
        } else if (digit != '\'') {
            millionths = millionths * 10 + (digit - '0');
            if (in_fraction) place /= 10;
            if (digit < '0' || digit > '9' || place == 0 || millionths * place > Number::bound)
                number_literal_needs_plain_digits_and_at_most_six_places();
        }
    }
    return Number::saturated(millionths * place);
}

/// A point or an offset. Y is up; facing 0 looks along +z, and facing 90 along +x.
struct Vector {
    Number x, y, z;
    friend constexpr bool operator==(const Vector&, const Vector&) = default;
    friend constexpr Vector operator+(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vector operator-(const Vector& a, const Vector& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
};

Number distance(const Vector& from, const Vector& to);

constexpr bool covers_ground(const Vector& step) { return step.x != 0 || step.z != 0; }

/// The facing that looks along `step`, from 0 up to 360. `step` must cover ground.
Number facing_of(const Vector& step);

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"  // NOLINT(readability-duplicate-include): brings the macros back.
