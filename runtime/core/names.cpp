#include "runtime/core/names.hpp"

#include <algorithm>
#include <bit>

namespace spellbench {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

struct CharacterRange {
    char32_t first, last;
};

/// Beyond ASCII, Unicode keeps spaces, punctuation and symbols in these blocks; the others hold scripts. The
/// full-width forms of ASCII are among them, because formulas read those as ASCII.
constexpr CharacterRange non_letters[] = {
    {0x80, 0xA9},     {0xAB, 0xB4},     {0xB6, 0xB9},     {0xBB, 0xBF},       {0xD7, 0xD7},        {0xF7, 0xF7},
    {0x60C, 0x60C},   {0x61B, 0x61F},   {0x964, 0x965},   {0x1680, 0x1680},   {0x2000, 0x2BFF},    {0x2E00, 0x2E7F},
    {0x3000, 0x3004}, {0x3008, 0x3020}, {0x3030, 0x3030}, {0x30FB, 0x30FB},   {0x3200, 0x33FF},    {0xD800, 0xF8FF},
    {0xFE00, 0xFE6F}, {0xFEFF, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FBFF}, {0xE0000, 0x1FFFFF},
};

/// Capitals whose small letters lie `shift` further on. With a shift of 1 the two cases alternate.
struct CaseRange {
    char32_t first, last;
    int shift;
};
constexpr CaseRange capitals[] = {
    {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},     {0x100, 0x12E, 1},   {0x132, 0x136, 1},  {0x139, 0x147, 1},
    {0x14A, 0x176, 1},  {0x178, 0x178, -121}, {0x179, 0x17D, 1},   {0x1A0, 0x1A4, 1},  {0x1AF, 0x1AF, 1},
    {0x1CD, 0x1DB, 1},  {0x1DE, 0x1EE, 1},    {0x1F8, 0x21E, 1},   {0x386, 0x386, 38}, {0x388, 0x38A, 37},
    {0x38C, 0x38C, 64}, {0x38E, 0x38F, 63},   {0x391, 0x3AB, 32},  {0x3C2, 0x3C2, 1},  {0x400, 0x40F, 80},
    {0x410, 0x42F, 32}, {0x460, 0x480, 1},    {0x48A, 0x4BE, 1},   {0x4C1, 0x4CD, 1},  {0x4D0, 0x52E, 1},
    {0x531, 0x556, 48}, {0x1E00, 0x1E94, 1},  {0x1EA0, 0x1EFE, 1},
};

char32_t small_letter(char32_t character) {
    if (character < 0x80) return character >= 'A' && character <= 'Z' ? character + 32 : character;
    for (const CaseRange& range : capitals) {
        if (character < range.first || character > range.last) continue;
        const bool already_small = range.shift == 1 && (character - range.first) % 2 == 1;
        return already_small ? character : character + range.shift;
    }
    return character;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement_character;
    char32_t character = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement_character;
        character = character << 6U | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < 0x80 || character > 0x10FFFF || is_surrogate ? replacement_character : character;
}

void append_character(std::string& out, char32_t character) {
    const int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    constexpr unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[tail] | character >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80U | (character >> (6 * i) & 0x3FU));
}

bool is_id_character(char32_t character) {
    if (character < 0x80) {
        const char32_t letter = small_letter(character);
        return (letter >= 'a' && letter <= 'z') || (character >= '0' && character <= '9') || character == '_';
    }
    return std::ranges::none_of(
        non_letters, [&](const CharacterRange& range) { return character >= range.first && character <= range.last; });
}

bool is_id(std::string_view text) {
    if (text.empty()) return false;
    while (!text.empty()) {
        if (!is_id_character(take_character(text))) return false;
    }
    return true;
}

bool is_tag(std::string_view text) {
    for (auto dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.')) {
        if (!is_id(text.substr(0, dot))) return false;
        text.remove_prefix(dot + 1);
    }
    return is_id(text);
}

std::string to_id(std::string_view text) {
    std::string id;
    bool after_gap = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool fits = is_id_character(character);
        if (fits && after_gap && !id.empty()) id += '_';
        if (fits) append_character(id, character);
        after_gap = !fits;
    }
    return id;
}

std::string fold_case(std::string_view text) {
    std::string folded;
    while (!text.empty()) append_character(folded, small_letter(take_character(text)));
    return folded;
}

}  // namespace spellbench
