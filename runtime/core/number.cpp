#include "spellbench/number.hpp"

#include <bit>
#include <charconv>
#include <ostream>

#include "runtime/core/decimal_text.hpp"

namespace spellbench {
namespace {

constexpr int places = 6;
/// In millionths. Half a millionth is less than 1% of anything larger.
constexpr unsigned largest_distorted = 50;

/// Newton's method from above, which ends on the root cut down to a whole number.
template <class Unsigned>
Unsigned root_floor(Unsigned square, unsigned bits) {
    const unsigned half = (bits + 1) / 2;
    Unsigned root = ((Unsigned{1} << half) + (square >> half)) / 2;
    while (root * root > square) root = (root + square / root) / 2;
    return root;
}

}  // namespace

std::optional<Number> Number::parse(std::string_view text) {
    // Most numbers in a bundle are small and whole.
    std::int32_t whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (error == std::errc{} && end == text.data() + text.size()) return whole;
    const auto decimal = DecimalText::read(text);
    const auto size = decimal ? decimal->scaled(places, bound) : std::nullopt;
    if (!size || (*size <= largest_distorted && decimal->is_distorted_at(places))) return std::nullopt;
    const auto millionths = static_cast<std::int64_t>(*size);
    return from_millionths(decimal->negative ? -millionths : millionths);
}

bool six_places_distort(std::string_view digits) {
    const auto decimal = DecimalText::read(digits);
    return decimal && decimal->is_distorted_at(places);
}

std::string why_not_a_number(std::string_view digits) {
    const std::string text(digits);
    if (!DecimalText::read(digits)) return "'" + text + "' is not a number";
    if (!six_places_distort(digits)) return text + " is past the limit of ±" + Number::max().text();
    return text + " is too small: numbers have six decimal places, which would change it by over 1%";
}

Number Number::from_double(double value) {
    const double millionths = value * scale;
    constexpr auto limit = static_cast<double>(bound);
    if (millionths > -limit && millionths < limit) {
        return from_millionths(static_cast<std::int64_t>(millionths + (millionths < 0 ? -0.5 : 0.5)));
    }
    if (millionths > 0) return max();
    return millionths < 0 ? -max() : Number{};  // Only a NaN is neither.
}

std::string Number::text() const {
    const std::int64_t size = abs(*this).millionths_;
    std::string out = millionths_ < 0 ? "-" : "";
    out += std::to_string(size / scale);
    if (size % scale != 0) {
        out += '.';
        out += std::to_string(size % scale + scale).substr(1);
        out.erase(out.find_last_not_of('0') + 1);
    }
    return out;
}

std::ostream& operator<<(std::ostream& out, Number number) { return out << number.text(); }

std::uint64_t root_rounded(UnsignedWide square) {
    const auto high = static_cast<std::uint64_t>(square >> 64U);
    const auto low = static_cast<std::uint64_t>(square);
    if (square == 0) return 0;
    const auto bits = static_cast<unsigned>(high != 0 ? 64 + std::bit_width(high) : std::bit_width(low));
    const UnsignedWide root = bits < 64 ? UnsignedWide{root_floor(low, bits)} : root_floor(square, bits);
    return static_cast<std::uint64_t>(square - root * root > root ? root + 1 : root);
}

Number sqrt(Number x) {
    return Number::saturated(root_rounded(static_cast<UnsignedWide>(x.millionths()) * Number::scale));
}

}  // namespace spellbench
