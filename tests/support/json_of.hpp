#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string_view>

#include "runtime/core/json_reader.hpp"

namespace spellbench::testing {

/// Fails the test if the text has any problem.
inline Json json_of(std::string_view text) {
    Problems problems;
    auto value = read_json(text, "test.json", problems);
    REQUIRE(problems.empty());
    return *value;
}

}  // namespace spellbench::testing
