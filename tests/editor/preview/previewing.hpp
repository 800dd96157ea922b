#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string_view>

#include "editor/playback/worker.hpp"
#include "runtime/assets/bundle.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::testing {

/// A bundle of `members`, whose actors have 100 health, 10 attack and no mana unless they say otherwise.
inline Assets assets_with(std::string_view members) {
    const std::string bundle = concat(R"({"format": 1, "attributes": {"health": {"default": 100, "min": 0},
        "attack": {"default": 10}, "mana": {}}, )",
                                      members, '}');
    Problems problems;
    auto assets = read_bundle(bundle, "test.json", problems);
    if (!assets) FAIL(describe(problems.front()));
    return std::move(*assets);
}

}  // namespace spellbench::testing
