#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string_view>

#include "editor/playback/sandbox.hpp"
#include "runtime/content/compile.hpp"

namespace spellbench::testing {

/// A request for the bundle's first scenario.
inline SandboxRequest request_for(std::string_view bundle, RunBudget budget = {}) {
    Problems problems;
    const auto database = compile_bundle(bundle, "test.json", problems);
    if (!database) FAIL(describe(problems.front()));
    return {database, ScenarioId{0}, std::nullopt, budget};
}

inline Run played(const SandboxRequest& request, std::span<const HandCommand> by_hand = {}) {
    JobProgress progress;
    return *play_scenario(request, by_hand, progress);
}

/// About 60,000 events with dice, stacks, cues and tags, so that it has many snapshots.
inline constexpr std::string_view long_fight = R"json({
  "format": 1,
  "attributes": {"health": {"default": 1000000}, "armour": {"default": 10}},
  "tags": {"burning": ""},
  "effects": {
    "burn": {"duration_policy": "has_duration", "duration": 7, "period": 0.1, "granted_tags": ["burning"],
             "damage": {"amount": "roll(1, 6)"}, "stacking": {"limit": 3},
             "modifiers": [{"attribute": "armour", "magnitude": -2, "hold": true}],
             "on_tick": [{"do": "cue", "cue": "sizzle", "when": "chance(0.1)"}]}},
  "scenarios": {"fight": {"duration": 500, "actors": [{"id": "a"}, {"id": "b"}],
    "script": [{"every": 5, "do": "apply", "effect": "burn", "source": "a", "target": "b"},
               {"every": 9, "do": "apply", "effect": "burn", "source": "b", "target": "a"}]}}
})json";

}  // namespace spellbench::testing
