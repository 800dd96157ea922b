#pragma once

#include <string>
#include <string_view>

#include "runtime/assets/cursor.hpp"

// Assets put into words, in the user's language.
namespace spellbench {

/// `has_duration` as `Has duration`: the English under which a choice is translated.
std::string english_of_word(std::string_view word);
std::string word_label(std::string_view word);

/// A number's digits, a text, or anything else as JSON.
std::string plain_text(const Json& value);
/// Joined by commas.
std::string plain_list(const Json& list);

/// What is written at `place`, on one line: `Apply · poison · Target orc`.
std::string summary_of(const Cursor& place);
/// Only the object's first required fields: `Apply poison`. Empty if it needs none.
std::string short_summary_of(const Cursor& object);
/// A summary of a field, with its label unless the value speaks for itself.
std::string labelled_summary_of(const Cursor& field);

/// What an effect does: `Every 1 s for 6 s: 8 damage per stack. Stacks up to 3.`
std::string effect_sentence(const Cursor& effect);

}  // namespace spellbench
