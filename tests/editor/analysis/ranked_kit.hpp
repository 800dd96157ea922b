#pragma once

#include <string_view>

namespace spellbench::testing {

/// A held, ranked skill with a recast, and an item that changes it; then replacements, stances and turns.
inline constexpr std::string_view ranked_kit = R"json({
  "format": 1,
  "attributes": {"health": {"default": 1000}, "mana": {"default": 100}, "attack": {"default": 20}, "speed": {"default": 10}},
  "tags": {"bow": "", "stance": ""},
  "damage_types": {"physical": {}, "fire": {}},
  "effects": {
    "ring": {"duration_policy": "infinite", "converts": [{"to": "fire", "share": 0.25}],
      "modifiers": [{"attribute": "attack", "magnitude": 10, "only_for": {"require": ["bow"]}}],
      "skill_modifiers": [{"skill": "volley", "field": "rank", "magnitude": 1},
                          {"skill": "volley", "field": "value.flat", "magnitude": 5},
                          {"field": "damage", "op": "percent", "magnitude": 20},
                          {"field": "damage", "magnitude": 99, "when": "victim.health < 10"},
                          {"skill": "bolt", "field": "projectiles", "magnitude": 1},
                          {"field": "shield", "magnitude": 10}]},
    "rot": {"duration_policy": "has_duration", "duration": 2.5, "period": 1, "partial_tick": true,
      "data": {"dose": "source.attack / 2"}, "damage": {"amount": "data.dose", "type": "fire"},
      "modifiers": [{"attribute": "speed", "magnitude": "-2 * time_left"}]},
    "ward": {"duration_policy": "has_duration", "clock": "turns", "duration": 2, "shield": {"amount": 30, "rate": 2},
      "tags": ["stance"], "exclusive": {"tag": "stance"}},
    "fury": {"duration_policy": "infinite", "replaces_skills": {"bolt": "blast"}, "tags": ["stance"],
      "exclusive": {"tag": "stance"}}},
  "skills": {
    "volley": {"tags": ["bow"], "max_hold": 3, "duration": 1, "cooldown": [4, 3, 2], "cooldown_from": "end",
      "values": {"flat": [40, 65, 95]}, "shared_cooldown": {"group": "bows", "time": 1.5},
      "recast": {"skill": "follow_up", "window": 2, "times": 2},
      "hits": [{"at": 0.5, "damage": {"amount": "value.flat + source.attack", "type": "physical"}, "effects": ["rot"]}]},
    "follow_up": {"duration": 0.5},
    "bolt": {"shared_cooldown": {"group": "bows", "time": 1},
      "hits": [{"projectile": {"speed": 10, "range": 5}, "cue": "bolt"}]},
    "blast": {"clock": "turns", "cooldown": 2},
    "ritual": {"duration": 1, "pay_at": "end", "cost": {"mana": 60}}},
  "scenarios": {"kit": {"duration": 14,
    "actors": [{"id": "hero", "effects": ["ring"], "skills": ["volley", "bolt", "ritual"]}, {"id": "orc", "position": [0, 0, 3]}],
    "script": [
      {"at": 0.5, "do": "cast", "skill": "volley", "source": "hero", "target": "orc"},
      {"at": 2, "do": "release", "source": "hero"},
      {"at": 2.75, "do": "delay_cast", "target": "hero", "value": 0.5},
      {"at": 4, "do": "cast", "skill": "volley", "source": "hero", "target": "orc"},
      {"at": 4.25, "do": "one_of", "options": [{"then": [{"do": "extend", "effect": "rot", "target": "orc", "value": 1}]}]},
      {"at": 6.5, "do": "cast", "skill": "bolt", "source": "hero", "target": "orc"},
      {"at": 7, "do": "cast", "skill": "bolt", "source": "hero", "target": "orc"},
      {"at": 7.25, "do": "apply", "effect": "ward", "source": "hero", "target": "hero"},
      {"at": 7.5, "do": "damage", "amount": 20, "type": "physical", "source": "orc", "target": "hero"},
      {"at": 7.75, "do": "extend", "effect": "ward", "target": "hero", "value": 1},
      {"at": 9, "do": "apply", "effect": "fury", "source": "hero", "target": "hero"},
      {"at": 9.5, "do": "cast", "skill": "bolt", "source": "hero", "target": "orc"},
      {"at": 10, "do": "end_turn", "target": "hero"},
      {"at": 11, "do": "cast", "skill": "ritual", "source": "hero"},
      {"at": 11.5, "do": "set_attribute", "attribute": "mana", "value": 50, "target": "hero"},
      {"at": 13, "do": "set_cooldown", "skill": "volley", "value": 5, "target": "hero"}]}}
})json";

}  // namespace spellbench::testing
