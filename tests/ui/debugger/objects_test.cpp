#include "tests/ui/debugger/fight.hpp"

namespace spellbench::testing {
namespace {

constexpr std::string_view burning_ground = R"({
  "format": 1, "attributes": {"health": {"default": 1000}}, "actors": {"wolf": {}},
  "skills": {"blaze": {"aim": "point", "hits": [{"area": {"radius": 2}, "zone": {"duration": 3}, "damage": {"amount": 5}}]}},
  "scenarios": {"duel": {"duration": 10,
    "actors": [{"id": "mage", "skills": ["blaze"]}, {"id": "orc", "position": [0, 0, 4]}],
    "script": [{"do": "summon", "from": "wolf", "source": "mage", "duration": 9}]}}
})";

}  // namespace

TEST_CASE("a point skill is cast by hand at the ground, and its zone shows under its caster", "[ui][objects]") {
    DebuggedFight ui(burning_ground);
    ui.click("Act");
    ui.click("Aim at a point");
    ui.fill("act:x", "1.5");
    ui.click("Do it now");
    ui.click("Act");
    CHECK(ui.has("0: A zone of blaze starts at (1.5, 4)"));
    CHECK(ui.has("0: mage summons wolf"));
}

}  // namespace spellbench::testing
