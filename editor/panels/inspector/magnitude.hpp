#pragma once

#include <string>
#include <variant>

#include "runtime/core/json.hpp"

// A magnitude is a number or one formula. These are the simple forms that it may happen to have.
namespace spellbench {

/// `curve(level) * coefficient`
struct CurveMagnitude {
    std::string curve;
    Number coefficient = 1;
    friend bool operator==(const CurveMagnitude&, const CurveMagnitude&) = default;
};

/// `(curve(source.attribute) + before) * coefficient + after`
struct AttributeMagnitude {
    std::string actor = "source", attribute;
    bool live = false, base = false;
    std::string curve;  ///< Empty for none.
    Number coefficient = 1, before, after;
    friend bool operator==(const AttributeMagnitude&, const AttributeMagnitude&) = default;
};

/// `caller.name`
struct CallerMagnitude {
    std::string name;
    friend bool operator==(const CallerMagnitude&, const CallerMagnitude&) = default;
};

/// In the order in which the views are offered. The last is any other formula.
using Magnitude = std::variant<Number, CurveMagnitude, AttributeMagnitude, CallerMagnitude, std::string>;

Magnitude read_magnitude(const Json& value);
Json write_magnitude(const Magnitude& magnitude);

/// What was typed into a box: a number if it is one, and otherwise the text, for checking to judge.
Json number_or_text(const std::string& typed);

}  // namespace spellbench
