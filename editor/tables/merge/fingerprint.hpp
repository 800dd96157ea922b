#pragma once

#include <cstdint>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

#include "runtime/core/json.hpp"

// A fingerprint is a value's brackets with a short hash in place of each key, number and text. It cannot be read, but
// it tells which parts of another value are still the same, and that is all that a merge needs of its base.
namespace spellbench::tables {

/// Eight letters and digits.
std::string short_hash(std::string_view text, std::uint64_t salt);

/// Line ends and the spaces around a text do not count, since saving a file may change them.
std::string fingerprint(const Json& value, std::uint64_t salt = 0);

/// Rebuilds the value from the keys, numbers and texts in `sources`. A value that none of them has becomes a
/// placeholder, which equals nothing else; such a key is left out. Returns null if the text is no fingerprint.
Json recall(std::string_view print, std::initializer_list<const Json*> sources, std::uint64_t salt = 0);

/// Removes the placeholders that `recall` made.
void drop_placeholders(Json& value);

/// Adds each place at which the two differ, with `prefix` in front. An empty text stands for no value.
void add_differing_places(std::string_view a, std::string_view b, const std::string& prefix,
                          std::set<std::string>& places);

/// A fingerprint that recalls what the two agree on, and placeholders for the rest.
std::string common_fingerprint(std::string_view a, std::string_view b);

}  // namespace spellbench::tables
