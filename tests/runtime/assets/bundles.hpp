#pragma once

#include <string>
#include <string_view>

#include "runtime/assets/bundle.hpp"
#include "tests/support/json_of.hpp"

namespace spellbench::testing {

/// `members` are those of a bundle, without its braces and its `format`.
inline Assets assets_with(std::string_view members) {
    Problems problems;
    return *split_bundle(json_of("{\"format\": 1, " + std::string(members) + "}"), "test.json", problems);
}

}  // namespace spellbench::testing
