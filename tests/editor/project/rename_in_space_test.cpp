#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/references.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Assets project_in_space() {
    return assets_with(R"json(
      "attributes": {"health": {"default": 100}, "distance": {}, "count": {"default": "angle(distance)"}},
      "curves": {"angle": {"keys": [[0, 1], [9, 9]]}, "growth": {"keys": [[0, 1]]}},
      "effects": {"slow": {"duration_policy": "infinite"},
                  "cold": {"duration_policy": "infinite", "aura": {"area": {"radius": "source.distance"}, "effects": ["slow"]}}},
      "skills": {
        "orb": {"hits": [{"projectile": {"speed": 5, "range": 9, "start": ["source.distance", 0, "angle(level)"],
            "ends_in": [{"area": {"radius": 2, "centre": {"near": "here", "ahead": "source.distance"}},
                         "zone": {"duration": 1, "inside": ["slow"]}}]},
          "damage": {"amount": "hit.distance + pick.count + source.level + count_near(source, 'allies', 3, each.count)"}}]},
        "call": {"hits": [{"targets": "self", "on_hit": [{"do": "summon", "from": "wolf", "attributes": {"distance": 1}}]}]}},
      "actors": {"wolf": {"attributes": {"health": "angle(level)"}}},
      "scenarios": {
        "pack": {"duration": 1, "actors": [{"id": "hero"}, {"id": "orc"}],
          "script": [{"do": "place", "target": "wolf_2", "position": {"near": "orc", "ahead": "orc.level"}},
                     {"do": "set_team", "target": "hero", "team": "orc"}, {"do": "place", "target": "hero", "position": "orc"}],
          "expect": [{"value": "wolf.health + distance(wolf_2, hero)", "min": 0},
                     {"events": {"kind": "damage", "source": "wolf_3", "credit": "hero"}, "count": 0}]},
        "wild": {"duration": 1, "actors": [{"id": "wolf", "from": "wolf"}],
          "expect": [{"value": "wolf.health + wolf_2.health + wolf_3.health", "min": 0}]}})json");
}

struct InSpace : ProjectFixture {
    InSpace() : ProjectFixture(project_in_space()) { REQUIRE(errors() == ""); }
    void rename(Edit renaming) {
        edit({std::move(renaming)});
        CHECK(errors() == "");
    }
};

}  // namespace

TEST_CASE_METHOD(InSpace, "a rename reaches places, nested hits, auras and summons, and no word of a hit", "[rename]") {
    rename(Rename{Referent::Attribute, "distance", "reach"});
    rename(Rename{Referent::Attribute, "count", "number"});
    rename(Rename{Referent::Effect, "slow", "chill"});
    CHECK(at("/skills/orb/hits/0/projectile/start/0") == R"("source.reach")");
    CHECK(at("/skills/orb/hits/0/projectile/ends_in/0/area/centre/ahead") == R"("source.reach")");
    CHECK(at("/skills/orb/hits/0/projectile/ends_in/0/zone/inside") == R"(["chill"])");
    CHECK(at("/skills/orb/hits/0/damage/amount") ==
          R"x("hit.distance + pick.count + source.level + count_near(source, 'allies', 3, each.number)")x");
    CHECK(at("/effects/cold/aura") == R"({"area":{"radius":"source.reach"},"effects":["chill"]})");
    CHECK(at("/skills/call/hits/0/on_hit/0/attributes") == R"({"reach":1})");
}

TEST_CASE_METHOD(InSpace, "a curve that hides a function is renamed as any other, and so is what it reads",
                 "[rename]") {
    rename(Rename{Referent::Attribute, "distance", "reach"});
    rename(Rename{Referent::Curve, "angle", "tilt"});
    CHECK(at("/attributes/count/default") == R"x("tilt(reach)")x");
    CHECK(at("/actors/wolf/attributes/health") == R"x("tilt(level)")x");
    CHECK(at("/skills/orb/hits/0/projectile/start/2") == R"x("tilt(level)")x");
    CHECK_THAT(refusal_of({Rename{Referent::Curve, "growth", "count_near"}}), ContainsSubstring("would hide"));
}

TEST_CASE_METHOD(InSpace, "scenarios follow the summons of a renamed actor", "[rename]") {
    CHECK(find_uses(project->assets(), Referent::Actor, "wolf").size() == 6);
    CHECK_THAT(refusal_of({Rename{Referent::Actor, "wolf", "7"}}), ContainsSubstring("names its summons"));
    rename(Rename{Referent::Actor, "wolf", "hound"});
    CHECK(at("/skills/call/hits/0/on_hit/0/from") == R"("hound")");
    CHECK(at("/scenarios/pack/script/0/target") == R"("hound_2")");
    CHECK(at("/scenarios/pack/expect/0/value") == R"x("hound.health + distance(hound_2, hero)")x");
    CHECK(at("/scenarios/pack/expect/1/events/source") == R"("hound_3")");
    // The scenario's own wolf keeps its id, and no longer takes the first summon's.
    CHECK(at("/scenarios/wild/expect/0/value") == R"("wolf.health + hound.health + hound_2.health")");
}

TEST_CASE_METHOD(InSpace, "a scenario's actor is renamed in places, and its namesakes stay summons", "[rename]") {
    rename(RenameLocal{"/scenarios/pack/actors/1/id", "ogre"});
    CHECK(at("/scenarios/pack/script/0/position") == R"({"near":"ogre","ahead":"ogre.level"})");
    CHECK(at("/scenarios/pack/script/2/position") == R"("ogre")");
    CHECK(at("/scenarios/pack/actors/1/team") == R"("orc")");
    rename(RenameLocal{"/scenarios/wild/actors/0/id", "stray"});
    CHECK(at("/scenarios/wild/expect/0/value") == R"("stray.health + wolf.health + wolf_2.health")");
}
