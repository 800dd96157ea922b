#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/formula/text_span.hpp"

namespace spellbench {

enum class NameKind : std::uint8_t { Attribute, Tag, Effect, Skill, Curve, Actor, Team, State, Caller, Data, Value };

/// How a formula names actors, which follows from where it is written.
enum class Naming : std::uint8_t {
    Bare,   ///< In an attribute: no actor is named, and a bare word is an attribute.
    Roles,  ///< `source`, `owner` and the like, which are no one's names.
    Ids,    ///< In a scenario, outside its actors' own fields: actors by id.
};

struct NameUse {
    NameKind kind = NameKind::Attribute;
    std::string name;  ///< With full-width forms turned to ASCII.
    TextSpan span;     ///< Without quotes: put another name here to rename it.
    friend bool operator==(const NameUse&, const NameUse&) = default;
};

/// Every name that the text refers to, from left to right, whether or not such a thing exists. A formula with a
/// mistake in it still gives its names, so that a rename misses none; one past the length limit gives none.
std::vector<NameUse> names_in_formula(std::string_view text, Naming naming);

/// Whether formulas use this word where the id of such an attribute, curve or scenario actor would stand.
bool is_formula_word(NameKind kind, std::string_view id);

}  // namespace spellbench
