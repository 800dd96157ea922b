#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/analysis/balance/batch_files.hpp"
#include "runtime/content/definitions.hpp"
#include "spellbench/world.hpp"
#include "tests/editor/balance/asking.hpp"
#include "tests/support/json_of.hpp"

namespace spellbench::balance {
namespace {

using namespace testing;
using Catch::Matchers::ContainsSubstring;

Number mean_of(const Batch& batch, const std::string& name) { return summarise(batch.sample(name)).mean; }

}  // namespace

TEST_CASE("the long fight spreads as renewal theory says", "[batch]") {
    const Batch batch = run_batch(batch_of(content_of(long_fight), 10'000), on_threads());
    const Summary length = summarise(batch.sample("end"));
    CHECK(length.p10 == 43);
    CHECK(length.p50 == 45);
    CHECK(length.p90 == 47);
    // With m = 625 and v = 48,362.5, the blows have a mean of H/m + (1 + v/m²)/2 and a variance of Hv/m³ + 1/12.
    CHECK(is_near(length.mean, 90.162 / 2, 0.06));
    CHECK(is_near(length.error, std::sqrt(11.18) / 2 / 100, 0.0006));
    const Summary crits = summarise(batch.sample("rate:physical:crit"));
    const double binomial_error = std::sqrt(0.25 * 0.75 / 901'620);
    CHECK(is_near(crits.mean, 0.25, 3 * binomial_error));
    CHECK(is_near(crits.error, binomial_error, 0.00002));
    CHECK(mean_of(batch, "win:hero") == 1);
    CHECK(mean_of(batch, "win:boss") == 0);
    CHECK(batch.columns.at("damage_by:hero") == batch.columns.at("damage_to:boss"));
}

TEST_CASE("dodged blows count as blows, and a short fight does not inflate the crit rate", "[batch]") {
    const Json stages = json_of(R"json([{"name": "dodge", "when": "chance(0.2)", "cancel": true},
                                        {"name": "crit", "when": "chance(0.25)", "amount": "amount * 2"}])json");
    const Assets assets = content_of(
        long_fight, {{"/damage_types/physical/stages", stages}, {"/scenarios/fight/actors/0/attributes/health", 800}});
    const Batch batch = run_batch(batch_of(assets, 10'000), on_threads());
    CHECK(is_near(mean_of(batch, "rate:physical:dodge"), 0.2, 0.01));
    CHECK(is_near(mean_of(batch, "rate:physical:crit"), 0.8 * 0.25, 0.01));
}

TEST_CASE("each part of a blow counts with its own type and stages, unless it is blocked", "[batch]") {
    const Assets assets =
        content_of(R"json({"format": 1, "attributes": {"health": {"default": 1000}}, "tags": {"cold": ""},
      "damage_types": {"frost": {"tags": ["cold"], "stages": [{"name": "chill", "amount": "amount"}]},
                       "physical": {"stages": [{"name": "crit", "when": "amount > 5", "amount": "amount * 2"}]},
                       "fire": {"stages": [{"name": "flare", "when": 0, "amount": 0}, {"name": "resist", "amount": "amount / 2"}]}},
      "effects": {"fur": {"duration_policy": "infinite", "reactions": [
                    {"on": "before_receive_damage", "if_tags": {"require": ["cold"]}, "then": [{"do": "block"}]}]},
                  "mix": {"damage": [{"amount": 1, "type": "frost"}, {"amount": 10, "type": "physical"}, {"amount": 8, "type": "fire"}]}},
      "scenarios": {"fight": {"duration": 1, "actors": [{"id": "orc", "effects": ["fur"]}],
                              "script": [{"do": "apply", "effect": "mix", "source": "orc", "target": "orc"}]}}})json");
    const Batch batch = run_batch(batch_of(assets, 2), on_threads());
    CHECK(mean_of(batch, "blows:physical") == 1);
    CHECK(mean_of(batch, "rate:physical:crit") == 1);
    CHECK(mean_of(batch, "rate:fire:resist") == 1);
    CHECK(!batch.columns.contains("blows:frost"));
    CHECK(mean_of(batch, "damage_to:orc") == 24);
}

TEST_CASE("a summon within a one_of has figures of its own", "[batch]") {
    const Assets assets =
        content_of(R"json({"format": 1, "attributes": {"health": {"default": 1000}}, "actors": {"wolf": {}},
      "scenarios": {"fight": {"duration": 3, "actors": [{"id": "druid"}], "script": [
        {"at": 1, "do": "one_of", "options": [{"then": [{"do": "summon", "from": "wolf", "source": "druid"}]}]}]}}})json");
    CHECK(mean_of(run_batch(batch_of(assets, 2), on_threads()), "lifetime:wolf") == 2);
}

TEST_CASE("uptime leaves out pauses and counts overlapping instances once", "[batch]") {
    const Json script = json_of(R"([{"do": "apply", "effect": "burn", "target": "orc"},
                                    {"at": 2, "do": "apply", "effect": "burn", "target": "orc"},
                                    {"at": 3, "do": "add_tag", "tag": "wet", "target": "orc"},
                                    {"at": 4, "do": "remove_tag", "tag": "wet", "target": "orc"},
                                    {"at": 7, "do": "add_tag", "tag": "wet", "target": "orc"}])");
    const Assets assets = content_of(
        one_burn,
        {{"/tags/wet", ""}, {"/effects/burn/active_while/ignore/0", "wet"}, {"/scenarios/fight/script", script}});
    CHECK(mean_of(run_batch(batch_of(assets, 3), on_threads()), "uptime:orc:burn") == 0.6_n);
}

TEST_CASE("the actors of one entry are added up", "[batch]") {
    const Assets assets = content_of(
        one_burn, {{"/scenarios/fight/actors/2", json_of(R"({"id": "imp", "count": 3, "effects": ["burn"]})")}});
    const Batch batch = run_batch(batch_of(assets, 2), on_threads());
    CHECK(mean_of(batch, "damage_to:imp") == 3 * 48);
    CHECK(mean_of(batch, "damage_effect:burn") == 4 * 48);
    CHECK(mean_of(batch, "uptime:imp:burn") == 0.6_n);
}

TEST_CASE("each run of a batch is the run of its seed, on any number of threads", "[batch]") {
    BatchRequest request = batch_of(content_of(long_fight), 300);
    request.first_seed = 70;
    const Batch batch = run_batch(request, on_threads(1));
    CHECK(batch == run_batch(request, on_threads(8)));
    for (std::size_t index = 0; index < batch.runs; index += 23) {
        ScenarioRun alone(request.database, request.scenario, 70 + index);
        alone.run_to();
        CHECK(batch.columns.at("end")[index] == alone.world().now());
    }
}

TEST_CASE("parts merge into the very batch of all their seeds, or say why not", "[batch]") {
    const Assets assets = content_of(long_fight, {{"/scenarios/fight/duration", 42}});
    const auto part = [&](std::uint64_t first_seed, std::size_t runs, const Assets& content) {
        BatchRequest request = batch_of(content, runs, "1 / boss.health");
        request.first_seed = first_seed;
        return read_part("part", part_json(run_batch(request, on_threads())));
    };
    const auto refusal = [&](const Part& second) { return refusal_to([&] { merge({part(1, 10, assets), second}); }); };
    const Batch whole = run_batch(batch_of(assets, 200, "1 / boss.health"), on_threads());
    REQUIRE(whole.columns.contains("win:hero"));
    REQUIRE(!part(1, 2, assets).batch.columns.contains("win:hero"));
    CHECK(merge({part(51, 150, assets), part(1, 2, assets), part(3, 48, assets)}) == whole);
    CHECK_THAT(refusal(part(10, 5, assets)), ContainsSubstring("both hold seed 10"));
    CHECK_THAT(refusal(part(21, 5, assets)), ContainsSubstring("leave out seeds 11 to 20"));
    CHECK_THAT(refusal(part(11, 5, content_of(long_fight))), ContainsSubstring("different content"));
    Json cut = part_json(whole);
    cut.set("runs", 201);
    CHECK_THAT(refusal_to([&] { read_part("cut.json", cut); }), ContainsSubstring("cut.json is damaged"));
}

TEST_CASE("a metric that cannot be read is no 0, and a misspelt one is refused", "[batch]") {
    const Assets assets = content_of(long_fight);
    const Batch batch = run_batch(batch_of(assets, 5, "1 / boss.health"), on_threads());
    CHECK(summarise(batch.sample("1 / boss.health")).count == 0);
    CHECK_THAT(batch.run_problems().at(0), ContainsSubstring("no value in 5 of 5 runs"));
    CHECK_THAT(refusal_to([&] { run_batch(batch_of(assets, 5, "damage_by:hreo"), on_threads()); }),
               ContainsSubstring("did you mean 'hero'"));
    CHECK_THAT(refusal_to([&] { run_batch(batch_of(assets, 5, "bos.health"), on_threads()); }),
               ContainsSubstring("did you mean 'boss'"));
    CHECK_THAT(refusal_to([&] { run_batch(batch_of(assets, most_runs + 1), on_threads()); }),
               ContainsSubstring("10000000"));
}

TEST_CASE("a cancelled batch gives no result", "[batch]") {
    JobProgress progress;
    progress.cancelled = true;
    CHECK_THROWS_AS(run_batch(batch_of(content_of(long_fight), 100), {progress}), Cancelled);
}

TEST_CASE("a band narrows to the start and widens with the root of the blows", "[batch]") {
    const std::vector<BandPoint> band =
        trace_band(batch_of(content_of(long_fight), 1000), "boss.health", 50, on_threads());
    CHECK(band.front().summary.p10 == 56'000);
    const BandPoint& after_64_blows = band.at(64);
    CHECK(after_64_blows.time == 32);
    CHECK(is_near(after_64_blows.summary.mean, 56'000 - 64 * 625, 200));
    CHECK(is_near(after_64_blows.summary.p90 - after_64_blows.summary.p10, 2 * 1.2816 * 219.9 * 8, 400));
}

TEST_CASE("a band is of every run, or is refused", "[batch]") {
    BatchRequest request = batch_of(content_of(long_fight), 1001);
    CHECK(trace_band(request, "boss.health", 1, on_threads()).back().summary.count == 1001);
    request.runs = most_runs;
    CHECK_THROWS_AS(trace_band(request, "boss.health", 1, on_threads()), Unanswerable);
}

TEST_CASE("what a summon deals counts for its summoner and for the skill that summoned it", "[batch]") {
    const Batch batch = run_batch(batch_of(content_of(R"({"format": 1, "attributes": {"health": {"default": 100}},
      "actors": {"wolf": {"rotation": [{"skill": "bite"}]}},
      "skills": {"bite": {"cooldown": 1, "hits": [{"damage": {"amount": 3}}]},
                 "call": {"hits": [{"targets": "self", "on_hit": [{"do": "summon", "from": "wolf", "duration": 3.5}]}]}},
      "scenarios": {"fight": {"duration": 10, "actors": [{"id": "mage", "skills": ["call"]}, {"id": "orc"}],
        "script": [{"do": "cast", "skill": "call", "source": "mage"},
                   {"at": 1, "do": "damage", "amount": 5, "source": "orc", "target": "wolf"}]}}})"),
                                           2),
                                  on_threads());
    CHECK(mean_of(batch, "damage_by:mage") == 12);
    CHECK(mean_of(batch, "damage_skill:call") == 12);
    CHECK(mean_of(batch, "damage:total") == 17);
    CHECK(mean_of(batch, "damage_to:wolf") == 5);
    CHECK(mean_of(batch, "lifetime:wolf") == 3.5_n);
}

TEST_CASE("a revived actor's time counts again, and a team that only a command names can win", "[batch]") {
    const Batch batch = run_batch(batch_of(content_of(R"({"format": 1, "attributes": {"health": {"default": 100}},
      "effects": {"ward": {"duration_policy": "infinite"}},
      "scenarios": {"fight": {"duration": 10, "actors": [{"id": "orc", "effects": ["ward"]}],
        "script": [{"at": 2, "do": "damage", "amount": 500, "target": "orc"},
                   {"at": 5, "do": "revive", "value": 10, "target": "orc"},
                   {"at": 6, "do": "set_team", "team": "undead", "target": "orc"}]}}})"),
                                           2),
                                  on_threads());
    CHECK(mean_of(batch, "lifetime:orc") == 7);
    CHECK(mean_of(batch, "uptime:orc:ward") == 1);
    CHECK(mean_of(batch, "win:undead") == 1);
}

}  // namespace spellbench::balance
