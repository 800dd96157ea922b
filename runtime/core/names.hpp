#pragma once

#include <string>
#include <string_view>

namespace spellbench {

/// Removes and returns the first character of UTF-8 `text`, which must not be empty. Invalid bytes give U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& out, char32_t character);

/// A letter of any script, a digit or `_`.
bool is_id_character(char32_t character);
/// Whether `text` is one or more id characters.
bool is_id(std::string_view text);
/// Whether `text` is one or more ids joined by dots.
bool is_tag(std::string_view text);
/// Turns any text into an id: each run of other characters becomes one `_`. The result may be empty.
std::string to_id(std::string_view text);

/// Returns the same text for any two names that differ only in case.
std::string fold_case(std::string_view text);

}  // namespace spellbench
