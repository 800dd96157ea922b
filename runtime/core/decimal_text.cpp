#include "runtime/core/decimal_text.hpp"

#include <algorithm>

namespace spellbench {
namespace {

bool take(std::string_view& text, char wanted) {
    if (!text.starts_with(wanted)) return false;
    text.remove_prefix(1);
    return true;
}

bool take_sign_is_minus(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

std::string_view take_digits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
    const auto digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
    if (!take(text, 'e') && !take(text, 'E')) return 0;
    const bool negative = take_sign_is_minus(text);
    const auto digits = take_digits(text);
    if (digits.empty()) return std::nullopt;
    std::int64_t exponent = 0;
    for (const char digit : digits) exponent = std::min<std::int64_t>(exponent * 10 + (digit - '0'), INT32_MAX);
    return negative ? -exponent : exponent;
}

}  // namespace

std::optional<DecimalText> DecimalText::read(std::string_view text) {
    DecimalText decimal{.negative = take_sign_is_minus(text), .whole = take_digits(text)};
    if (take(text, '.')) decimal.fraction = take_digits(text);
    const auto power = take_exponent(text);
    if (!power || !text.empty() || (decimal.whole.empty() && decimal.fraction.empty())) return std::nullopt;
    decimal.exponent = *power;
    return decimal;
}

std::optional<UnsignedWide> DecimalText::scaled(int places, UnsignedWide most) const {
    const auto whole_count = std::ssize(whole);
    const auto count = whole_count + std::ssize(fraction);
    const auto digit_at = [&](std::int64_t place) -> unsigned {
        if (place < 0 || place >= count) return 0;
        return static_cast<unsigned>((place < whole_count ? whole[place] : fraction[place - whole_count]) - '0');
    };
    constexpr UnsignedWide room_for_a_digit = ~UnsignedWide{0} / 10U;
    const std::int64_t kept = whole_count + exponent + places;
    UnsignedWide size = 0;
    for (std::int64_t place = 0; place < kept && (place < count || size != 0); ++place) {
        if (size >= room_for_a_digit) return std::nullopt;
        size = size * 10U + digit_at(place);
    }
    if (digit_at(kept) >= 5) ++size;
    return size <= most ? std::optional(size) : std::nullopt;
}

bool DecimalText::is_distorted_at(int places) const {
    constexpr int further_places = 12;
    constexpr UnsignedWide finer = 1'000'000'000'000;
    const auto exact = scaled(places + further_places, finer * 100U);
    if (!exact) return false;
    const UnsignedWide rounded = *scaled(places, finer) * finer;
    if (rounded == 0) {
        const auto is_zero = [](std::string_view digits) { return digits.find_first_not_of('0') == digits.npos; };
        return !is_zero(whole) || !is_zero(fraction);
    }
    return (std::max(rounded, *exact) - std::min(rounded, *exact)) * 100U > *exact;
}

}  // namespace spellbench
