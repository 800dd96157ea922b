#pragma once

#include <catch2/matchers/catch_matchers_string.hpp>

#include "runtime/content/compile.hpp"

// `content` is a bundle without its outer braces and its format. Unless it declares attributes, it has `health`,
// `max_health`, `mana`, `attack` and the derived `carry`; unless it declares tags, `buff`, `state.wet` and
// `state.stun`.
namespace spellbench::testing {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::Equals;

Assets assets_of(std::string_view content);

/// Fails the test on an error.
std::shared_ptr<const Definitions> compiled(std::string_view content);

/// The errors of compiling, as `listed` gives them; empty if there are none.
std::string errors_in(std::string_view content);

/// A line for each problem: `/effects/burn/period: message`.
std::string listed(const Problems& problems);

}  // namespace spellbench::testing
