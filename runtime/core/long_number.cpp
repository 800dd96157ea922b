#include "runtime/core/long_number.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "runtime/core/decimal_text.hpp"

namespace spellbench {
namespace {

constexpr UnsignedWide million = Number::scale;
constexpr UnsignedWide trillion = LongNumber::rest_scale;
/// The bound, in millionths.
constexpr UnsignedWide most_millionths = UnsignedWide{100'000'000'000'000} * trillion;

struct Division {
    UnsignedWide quotient, remainder;
};

Division divided(UnsignedWide dividend, UnsignedWide divisor) {
    if ((dividend | divisor) >> 64U == 0) {
        const auto a = static_cast<std::uint64_t>(dividend), b = static_cast<std::uint64_t>(divisor);
        return {a / b, a % b};
    }
    const UnsignedWide quotient = dividend / divisor;
    return {quotient, dividend - quotient * divisor};
}

/// `remainder` × `factor` / `divisor`, where the product may pass 128 bits. `remainder` is below `divisor`, and
/// `factor` below 2^40.
Division next_digits(UnsignedWide remainder, UnsignedWide factor, UnsignedWide divisor) {
    constexpr unsigned factor_bits = 40;
    if (remainder >> (128U - factor_bits) == 0) return divided(remainder * factor, divisor);
    Division result{};
    const auto add = [&](UnsignedWide part) {
        result.remainder += part;
        if (result.remainder < divisor) return;
        result.remainder -= divisor;
        ++result.quotient;
    };
    for (unsigned bit = factor_bits; bit-- > 0;) {
        result.quotient *= 2;
        add(result.remainder);
        if ((factor >> bit & 1U) != 0) add(remainder);
    }
    return result;
}

}  // namespace

LongNumber LongNumber::from_parts(bool negative, UnsignedWide millionths, UnsignedWide units) {
    const Division carry = divided(units, trillion);
    const LongNumber size(static_cast<Wide>(millionths + carry.quotient), static_cast<std::int64_t>(carry.remainder));
    return negative ? -size : size;
}

LongNumber LongNumber::long_product(const LongNumber& a, const LongNumber& b) {
    const bool negative = (a.millionths_ < 0) != (b.millionths_ < 0);
    const LongNumber x = abs(a), y = abs(b);
    const auto x_head = static_cast<UnsignedWide>(x.millionths_), y_head = static_cast<UnsignedWide>(y.millionths_);
    const auto x_rest = static_cast<UnsignedWide>(x.rest_), y_rest = static_cast<UnsignedWide>(y.rest_);
    if ((x_head | y_head) >> 53U != 0 && y_head != 0 && x_head > most_millionths * million / y_head)
        return from_parts(negative, most_millionths + 1, 0);
    const Division heads = divided(x_head * y_head, million);
    // In units of 10^-24. What the product of the rests has below that cannot tip the rounding.
    const UnsignedWide small = x_head * y_rest + y_head * x_rest + divided(x_rest * y_rest, trillion).quotient;
    return from_parts(negative, heads.quotient,
                      heads.remainder * million + divided(small + million / 2, million).quotient);
}

LongNumber LongNumber::long_quotient(const LongNumber& a, const LongNumber& b) {
    const bool negative = (a.millionths_ < 0) != (b.millionths_ < 0);
    const bool has_rests = a.rest_ != 0 || b.rest_ != 0;
    const auto units_of = [&](const LongNumber& size) {
        const auto head = static_cast<UnsignedWide>(size.millionths_);
        return has_rests ? head * trillion + static_cast<UnsignedWide>(size.rest_) : head;
    };
    const UnsignedWide divisor = units_of(abs(b));
    const Division whole = divided(units_of(abs(a)), divisor);
    if (whole.quotient > most_millionths / million) return from_parts(negative, most_millionths + 1, 0);
    const Division head = next_digits(whole.remainder, million, divisor);
    const Division rest = next_digits(head.remainder, trillion, divisor);
    const bool rounds_up = rest.remainder >= divisor - rest.remainder;
    return from_parts(negative, whole.quotient * million + head.quotient, rest.quotient + (rounds_up ? 1U : 0U));
}

std::optional<LongNumber> LongNumber::parse(std::string_view text) {
    const auto decimal = DecimalText::read(text);
    const auto units = decimal ? decimal->scaled(18, most_millionths * trillion) : std::nullopt;
    if (!units) return std::nullopt;
    return from_parts(decimal->negative, 0, *units);
}

std::optional<LongNumber> LongNumber::from_double(double value) {
    if (std::isnan(value) || std::abs(value) > Number::max().to_double()) return std::nullopt;
    constexpr int mantissa_bits = 53;
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(value), &exponent), mantissa_bits));
    const auto shift = static_cast<unsigned>(std::min(mantissa_bits - exponent, 127));
    const UnsignedWide half = UnsignedWide{1} << (shift - 1);
    return from_parts(value < 0, 0, (mantissa * million * trillion + half) >> shift);
}

double LongNumber::to_double() const {
    const LongNumber size = abs(*this);
    const auto high = static_cast<double>(static_cast<std::uint64_t>(size.millionths_ >> 64));
    const auto low = static_cast<double>(static_cast<std::uint64_t>(size.millionths_));
    const double value = (std::ldexp(high, 64) + low + static_cast<double>(size.rest_) / rest_scale) / Number::scale;
    return millionths_ < 0 ? -value : value;
}

std::string LongNumber::text() const {
    constexpr std::size_t places = 18, rest_places = 12;
    const LongNumber size = abs(*this);
    std::string digits = std::to_string(size.rest_ + rest_scale).substr(1, rest_places);
    for (Wide head = size.millionths_; head != 0 || digits.size() <= places; head /= 10)
        digits.insert(digits.begin(), static_cast<char>('0' + static_cast<int>(head % 10)));
    digits.insert(digits.size() - places, ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return millionths_ < 0 ? '-' + digits : digits;
}

std::ostream& operator<<(std::ostream& out, const LongNumber& number) { return out << number.text(); }

}  // namespace spellbench
