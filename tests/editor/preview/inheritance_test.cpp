#include "runtime/content/compiler/inheritance.hpp"

#include "runtime/assets/shapes.hpp"
#include "runtime/content/compile.hpp"
#include "spellbench/world.hpp"
#include "tests/editor/preview/previewing.hpp"

namespace spellbench::testing {

TEST_CASE("an actor with what it inherits written out plays as the compiler makes it play", "[inheritance]") {
    Assets assets = assets_with(R"("tags": {"big": ""},
      "effects": {"might": {"duration_policy": "infinite", "modifiers": [{"attribute": "attack", "magnitude": "level"}]}},
      "skills": {"bite": {"cooldown": 1, "range": 2, "hits": [{"damage": {"amount": "source.attack + source.mana"}}]}},
      "actors": {"ogre": {"team": "monsters", "level": 3, "attributes": {"attack": 2, "mana": 5}, "tags": ["big"],
                          "effects": ["might"], "position": [0, 0, 6], "chase_speed": 2, "rotation": [{"skill": "bite"}]}},
      "scenarios": {"s": {"duration": 6, "actors": [{"id": "a", "from": "ogre", "attributes": {"mana": 1}, "tags": []}, {"id": "b"}]}})");
    const auto play = [&] {
        Problems problems;
        const auto database = compile(assets, problems);
        REQUIRE(database);
        ScenarioRun run(database, ScenarioId{0});
        run.run_to();
        const World& world = run.world();
        return concat(world.value(world.find("b"), database->life).value(), ' ', world.tags(world.find("a")).size(),
                      ' ', world.actor(world.find("a"))->team, ' ', index_of(world.last_event()));
    };
    const std::string inherited = play();
    CHECK_FALSE(inherited.starts_with("100 "));

    Asset& scenario = assets[AssetKind::Scenario].at("s");
    Json resolved = resolve_inheritance(assets, Cursor(scenario, scenario_shape())).value();
    resolved.find("actors")->items().front().erase("from");
    scenario.value = std::make_shared<const Json>(std::move(resolved));
    CHECK(play() == inherited);
}

}  // namespace spellbench::testing
