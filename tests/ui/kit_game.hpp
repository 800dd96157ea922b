#pragma once

#include <catch2/catch_test_macros.hpp>

#include "tests/ui/visual/small_game.hpp"

namespace spellbench::testing {

/// Ranks, values, parts of damage, a talent, and assets that are based on others.
inline constexpr std::string_view kit_game = R"json({
  "format": 1,
  "attributes": {"health": {"default": 1000}, "mana": {"default": 100}, "attack": {"default": 10}},
  "tags": {"fire": "", "curse": ""},
  "damage_types": {"flame": {}, "physical": {}},
  "effects": {
    "poison": {"duration_policy": "has_duration", "duration": [3, 4, 5], "period": 1, "values": {"bite": [8, 12, 16]},
               "damage": [{"amount": "value.bite", "type": "physical"}, {"amount": 2, "type": "flame"}], "stacking": {"limit": 1}},
    "venom": {"based_on": "poison", "clock": "turns", "exclusive": {"tag": "curse"}, "tags": ["curse"]},
    "talent": {"duration_policy": "infinite", "replaces_skills": {"bolt": "arc"}, "converts": [{"to": "flame", "share": 0.5}],
               "skill_modifiers": [{"skill": "bolt", "field": "cooldown", "op": "percent", "magnitude": -20},
                                   {"if_tags": {"require": ["fire"]}, "effects": ["poison"]}]}},
  "skills": {
    "bolt": {"name": "Bolt", "duration": 1, "cooldown": [12, 11, 10], "cost": {"mana": 20}, "tags": ["fire"], "values": {"power": [40, 65, 95]},
             "shared_cooldown": {"group": "spells", "time": 1},
             "hits": [{"at": 0.5, "damage": {"amount": "value.power", "type": "flame"}}]},
    "arc": {"based_on": "bolt", "duration": 2, "hits": ["...", {"at": 1, "damage": {"amount": 5, "type": "flame"}}]},
    "jab": {"duration": "1/2"}},
  "actors": {"mage": {"skills": ["bolt", "arc"], "effects": ["talent"]}},
  "scenarios": {"duel": {"duration": 5, "actors": [{"id": "mage", "from": "mage", "skills": ["...", "jab"]}, {"id": "orc"}],
    "script": [{"do": "cast", "skill": "arc", "source": "mage", "target": "orc"}]}}
})json";

}  // namespace spellbench::testing
