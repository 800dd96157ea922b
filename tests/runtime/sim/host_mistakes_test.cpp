#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/runtime/sim/duel.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr const char* shot = R"json("effects": {"shot": {"damage": {"amount": "source.attack + caller.charge"}}},
    "skills": {"stab": {"hits": [{"damage": {"amount": "source.attack + roll(1, 6)"}}]}})json";

TEST_CASE("a misspelt skill, effect or actor is an error with a suggestion, and no event", "[host]") {
    Duel duel(std::string(shot) + R"(, "actors": {"wolf": {}})");
    const EventId before = duel.world.last_event();
    CHECK(duel.world.cast(duel.hero, duel.db().skill("stabb"), duel.orc).refusal == Refusal::Error);
    CHECK(duel.world.last_error() == "unknown skill 'stabb'; did you mean 'stab'?");
    CHECK(duel.apply("shoot").refusal == Refusal::Error);
    CHECK(duel.world.last_error() == "unknown effect 'shoot'; did you mean 'shot'?");
    CHECK(duel.world.spawn({.from = "wolff"}) == ActorId::None);
    CHECK(duel.world.last_error() == "unknown actor 'wolff'; did you mean 'wolf'?");
    CHECK(duel.world.last_event() == before);
}

TEST_CASE("a caller value that the effect never reads is an error", "[host]") {
    Duel duel(shot);
    const CallerValue misspelt{"chrage", 2};
    const ApplyDef def{
        .effect = duel.db().effect("shot"), .source = duel.hero, .target = duel.orc, .set = {&misspelt, 1}};
    const std::string message = "'shot' never reads caller.chrage; did you mean 'charge'?";
    CHECK(duel.world.apply(def).refusal == Refusal::Error);
    CHECK(duel.world.last_error() == message);
    CHECK(!duel.world.make_spec(def));
    Problems problems;
    CHECK(!compile_command(duel.db(), R"({"do": "apply", "effect": "shot", "target": "orc", "set": {"chrage": 2}})",
                           problems));
    CHECK(problems.at(0).message == message);
}

TEST_CASE("a spec is void under other content", "[host]") {
    Duel duel(R"("effects": {"shot": {"damage": {"amount": 5}}})");
    const auto spec = duel.world.make_spec({.effect = duel.db().effect("shot"), .source = duel.hero});
    REQUIRE(duel.world.swap_content(duel_content(R"("effects": {"nuke": {"damage": {"amount": 999}}, "shot": {}})")));
    CHECK(duel.world.apply(spec.value(), duel.orc).refusal == Refusal::Error);
    CHECK_THAT(duel.world.last_error(), ContainsSubstring("other content"));
    CHECK(duel.value(duel.orc, "health") == 1000);
}

TEST_CASE("a spec lands after its source has despawned, any number of times", "[host]") {
    Duel duel(R"json("effects": {"burn": {"duration_policy": "has_duration", "duration": 1, "period": 1,
                                          "damage": {"amount": "source.attack + live(source.attack)"}}})json");
    const auto spec = duel.world.make_spec({.effect = duel.db().effect("burn"), .source = duel.hero});
    duel.world.despawn(duel.hero);
    for (int round = 1; round <= 2; ++round) {
        REQUIRE(duel.world.apply(spec.value(), duel.orc));
        REQUIRE(duel.world.apply(spec.value(), duel.orc));
        duel.log.clear();
        REQUIRE_FALSE(duel.world.restore(duel.world.save()));
        duel.world.advance(2);
        CHECK(duel.value(duel.orc, "health") == 1000 - 40 * round);
        CHECK(duel.log.texts.name(duel.events(EventKind::Damage).at(0).source) == "hero");
    }
    CHECK(duel.world.actors() == std::vector{duel.orc});
}

TEST_CASE("a spec keeps the tags of a source that has despawned", "[host]") {
    Duel duel(
        R"json("tags": {"elite": ""}, "effects": {"burn": {"damage": {"amount": "7 * has_tag(source, 'elite')"}}})json");
    duel.send(R"({"do": "add_tag", "target": "hero", "tag": "elite"})");
    const auto spec = duel.world.make_spec({.effect = duel.db().effect("burn"), .source = duel.hero});
    duel.world.despawn(duel.hero);
    REQUIRE(duel.world.apply(spec.value(), duel.orc));
    CHECK(duel.value(duel.orc, "health") == 993);
}

TEST_CASE("a formula that belongs to a hit has no value as a query", "[host]") {
    Duel duel(shot);
    const std::uint64_t hash = duel.world.hash();
    const Reading reading = duel.world.read(duel.db().hit_of(duel.db().skill("stab"), 0).damage.front().amount);
    CHECK(reading.fault == Fault::MissingValue);
    CHECK(duel.world.hash() == hash);
}

TEST_CASE("commands and queries reach an actor whatever the game has called it", "[host]") {
    Duel duel;
    for (const std::string name : {"Goblin(Clone)", "Player 1"}) {
        const ActorId actor = duel.world.spawn({.id = name});
        REQUIRE(duel.send(R"({"do": "damage", "amount": 7, "target": ")" + name + "\"}"));
        CHECK(duel.value(actor, "health") == 993);
        Problems problems;
        const auto query =
            compile_formula(duel.db(), ScenarioId::None, "'" + name + "'.health + is_alive('" + name + "')", problems);
        CHECK(duel.world.read(query.value()).value == 994);
    }
}

TEST_CASE("an hour of frames is an hour, also across a restore", "[host]") {
    Duel duel;
    for (int frame = 0; frame < 144 * 3600; ++frame) {
        duel.world.advance(1.0 / 144);
        if (frame % 50'001 != 0) continue;
        World restored(duel.world.database(), 0);
        REQUIRE_FALSE(restored.restore(duel.world.save()));
        duel.world = restored;
    }
    CHECK(duel.world.now() == 3600);
}

}  // namespace
}  // namespace spellbench::testing
