#pragma once

#include "tests/editor/project/project_fixture.hpp"

namespace spellbench::testing {

/// A skill and an effect with descriptions, of which the skill's is in German too.
inline Assets translated_project() {
    return assets_with(R"json(
      "attributes": {"health": {"default": 100}, "mana": {"default": 50}, "power": {"default": 10}},
      "damage_types": {"fire": {}},
      "effects": {"burn": {"name": "Burn", "description": "Lasts {duration} s.",
                           "duration_policy": "has_duration", "duration": 4}},
      "skills": {"bolt": {"name": "Bolt", "description": "burn: {burn.duration} s, {cost.mana} mana.",
                          "cost": {"mana": 5},
                          "hits": [{"damage": {"amount": 7, "type": "fire"}, "effects": ["burn"]}]}},
      "texts": {"de": {"skills": {"bolt": {
        "name": "Blitz", "original_name": "Bolt",
        "description": "{cost.mana} Mana, {burn.duration} s.",
        "original_description": "burn: {burn.duration} s, {cost.mana} mana."}}}})json");
}

}  // namespace spellbench::testing
