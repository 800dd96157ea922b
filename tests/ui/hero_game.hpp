#pragma once

#include <string_view>

#include "tests/ui/harness/test_projects.hpp"
#include "tests/ui/visual/small_game.hpp"

namespace spellbench::testing {

/// A hero whose skills have ranks, chain and summon, and two scenarios that start from that hero.
inline constexpr std::string_view hero_game = R"json({
  "format": 1,
  "attributes": {"health": {"default": 1000, "min": 0}, "attack": {"default": "20 + 10 * level"}},
  "curves": {"bolt_damage": {"keys": [[1, 40], [2, 65], [3, 95], [4, 130], [5, 170]]}},
  "effects": {
    "ring": {"duration_policy": "infinite"}, "talent": {"duration_policy": "infinite"}, "rod": {"duration_policy": "infinite"},
    "arc": {"on_apply": [{"do": "damage", "amount": "bolt_damage(level) + source.attack * 0.5"}]},
    "burn": {"duration_policy": "has_duration", "duration": "30 * level", "period": 1, "damage": {"amount": 5}},
    "call_wolf": {"on_apply": [{"do": "spawn", "actor": {"id": "wolf", "from": "wolf"}}]}},
  "skills": {
    "bite": {"cooldown": 1, "hits": [{"at": 0.25, "damage": {"amount": "source.attack"}}]},
    "chain": {"cooldown": 5, "hits": [{"effects": ["arc"]}]},
    "firebolt": {"cooldown": 4, "level": "min(5, ceil(level / 4))",
                 "hits": [{"damage": {"amount": "bolt_damage(level) + source.attack * 0.6"}}]},
    "flurry": {"hits": [{"at": 1, "damage": {"amount": 50}}, {"at": 1, "damage": {"amount": 31.8}},
                        {"at": 1, "damage": {"amount": 15.2}}]}},
  "actors": {
    "hero": {"team": "heroes", "level": 2, "attributes": {"health": 700}, "effects": ["ring", "talent"],
             "skills": ["chain", "firebolt"], "rotation": [{"skill": "bite"}]},
    "wolf": {"team": "heroes", "rotation": [{"skill": "bite"}]}},
  "scenarios": {
    "fight": {"duration": 60, "stop_when": "not is_alive(boss)", "actors": [{"id": "hero", "from": "hero"}, {"id": "boss"}]},
    "storm": {"duration": 60, "stop_when": "not is_alive(boss)", "actors": [{"id": "hero", "from": "hero"}, {"id": "boss"}]}}
})json";

}  // namespace spellbench::testing
