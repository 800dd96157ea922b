#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "spellbench/number.hpp"

namespace spellbench {

/// A decimal with eighteen places, within ±10^20. Formulas compute with it, and it holds sums of many Numbers.
///
/// It is stored as whole millionths plus a remainder, so converting to and from Number needs no long division.
class LongNumber {
public:
    /// The remainder is in units of 10^-18. This many of them make one millionth.
    static constexpr std::int64_t rest_scale = 1'000'000'000'000;

    constexpr LongNumber() = default;
    constexpr LongNumber(Number number) : millionths_(number.millionths()) {}

    /// Parses text such as `-12.5` or `1e-3`. Returns nothing if it is not a number or is out of range.
    static std::optional<LongNumber> parse(std::string_view text);
    /// Returns the nearest value, computed without floating-point arithmetic. Returns nothing for a NaN or a value
    /// outside Number's range.
    static std::optional<LongNumber> from_double(double value);

    /// Converts a result of `rounding_loss` to a LongNumber.
    static constexpr LongNumber from_rounding_loss(std::int64_t loss) {
        return loss < 0 ? LongNumber(-1, loss + rest_scale) : LongNumber(0, loss);
    }

    /// Rounds to six places, with halves away from zero. The result may be outside Number's range.
    [[nodiscard]] constexpr Wide rounded_millionths() const {
        return millionths_ + (rest_ + (millionths_ < 0 ? 0 : 1) > rest_scale / 2 ? 1 : 0);
    }
    /// Rounds to six places. Returns nothing if the result is outside Number's range.
    [[nodiscard]] constexpr std::optional<Number> rounded() const {
        Arithmetic arithmetic;
        const Number number = arithmetic.fit(rounded_millionths());
        return arithmetic.overflowed() ? std::nullopt : std::optional(number);
    }
    /// Returns the value as a Number, or nothing if a Number cannot hold it exactly.
    [[nodiscard]] constexpr std::optional<Number> exact() const {
        const auto millionths = static_cast<std::int64_t>(millionths_);
        if (rest_ != 0 || millionths != millionths_ || millionths < -Number::bound || millionths > Number::bound)
            return std::nullopt;
        return Number::from_millionths(millionths);
    }
    /// Returns this value minus its rounding to six places, in units of 10^-18.
    [[nodiscard]] constexpr std::int64_t rounding_loss() const {
        return rounded_millionths() == millionths_ ? rest_ : rest_ - rest_scale;
    }
    [[nodiscard]] constexpr bool is_in_range() const {
        constexpr Wide bound = Wide{100'000'000'000'000} * rest_scale;
        return millionths_ >= -bound && (millionths_ < bound || (millionths_ == bound && rest_ == 0));
    }
    [[nodiscard]] double to_double() const;
    /// The shortest digits that read back as this number.
    [[nodiscard]] std::string text() const;

    friend constexpr bool operator==(const LongNumber&, const LongNumber&) = default;
    friend constexpr std::strong_ordering operator<=>(const LongNumber& a, const LongNumber& b) {
        if (a.millionths_ == b.millionths_) return a.rest_ <=> b.rest_;
        return a.millionths_ < b.millionths_ ? std::strong_ordering::less : std::strong_ordering::greater;
    }

    // Operands must be in range. The result may be out of range; test it with `is_in_range`.

    constexpr LongNumber operator-() const {
        return rest_ == 0 ? LongNumber(-millionths_, 0) : LongNumber(-millionths_ - 1, rest_scale - rest_);
    }
    constexpr LongNumber& operator+=(const LongNumber& other) {
        rest_ += other.rest_;
        const bool carries = rest_ >= rest_scale;
        rest_ -= carries ? rest_scale : 0;
        millionths_ += other.millionths_ + (carries ? 1 : 0);
        return *this;
    }
    friend constexpr LongNumber operator+(LongNumber a, const LongNumber& b) { return a += b; }
    friend constexpr LongNumber operator-(LongNumber a, const LongNumber& b) { return a += -b; }
    /// Rounded to eighteen places, with halves away from zero.
    friend LongNumber operator*(const LongNumber& a, const LongNumber& b) {
        if (!a.is_small() || !b.is_small()) return long_product(a, b);
        const std::int64_t product =
            static_cast<std::int64_t>(a.millionths_) * static_cast<std::int64_t>(b.millionths_);
        const std::int64_t rest = product % Number::scale * Number::scale;
        const std::int64_t whole = product / Number::scale;
        return rest < 0 ? LongNumber(whole - 1, rest + rest_scale) : LongNumber(whole, rest);
    }
    /// Rounded in the same way. `b` must not be 0.
    friend LongNumber operator/(const LongNumber& a, const LongNumber& b) { return long_quotient(a, b); }

private:
    constexpr LongNumber(Wide millionths, std::int64_t rest) : millionths_(millionths), rest_(rest) {}

    static LongNumber long_product(const LongNumber& a, const LongNumber& b);
    static LongNumber long_quotient(const LongNumber& a, const LongNumber& b);
    /// Returns the sum of `millionths` and `units`, where a unit is 10^-18.
    static LongNumber from_parts(bool negative, UnsignedWide millionths, UnsignedWide units);

    /// Whether it has six places at most, and its millionths fit 32 bits.
    [[nodiscard]] constexpr bool is_small() const {
        return rest_ == 0 && millionths_ == static_cast<std::int32_t>(millionths_);
    }

    Wide millionths_ = 0;    ///< Rounded down.
    std::int64_t rest_ = 0;  ///< From 0 up to `rest_scale`.
};

constexpr LongNumber abs(const LongNumber& x) { return x < LongNumber{} ? -x : x; }

std::ostream& operator<<(std::ostream& out, const LongNumber& number);

}  // namespace spellbench
