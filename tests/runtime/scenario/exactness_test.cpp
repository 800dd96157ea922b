#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "runtime/content/compile.hpp"
#include "runtime/core/text.hpp"
#include "runtime/scenario/checked_run.hpp"
#include "spellbench/content.hpp"
#include "tests/runtime/support/bundles.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::Equals;

std::string bundle_of(const std::string& content, const std::string& scenario) {
    return concat(R"({"format": 1, "attributes": {"health": {"default": 5000000000000}}, )", content,
                  content.empty() ? "" : ", ", R"("scenarios": {"s": {)", scenario, "}}}");
}

/// One line for each check that fails.
std::string failures_of(const std::string& content, const std::string& scenario) {
    const auto database = compile_or_fail(bundle_of(content, scenario));
    ScenarioRun run(database, database->scenario("s"));
    std::string lines;
    for (const std::string& failure : run_and_check(run)->failures()) lines += failure + '\n';
    return lines;
}

std::string failures_of_ticks(const std::string& period, const std::string& duration, int ticks) {
    return failures_of(concat(R"("effects": {"e": {"duration_policy": "has_duration", "period": ")", period,
                              R"(", "duration": ")", duration, R"("}})"),
                       concat(R"("duration": 4000, "actors": [{"id": "orc", "effects": ["e"]}],
                                 "expect": [{"events": {"kind": "tick"}, "count": )",
                              ticks, "}]"));
}

std::string failures_of_value(const std::string& formula, const std::string& value) {
    return failures_of("",
                       concat(R"("duration": 0, "expect": [{"value": ")", formula, R"(", "equals": )", value, "}]"));
}

std::string first_error_in(const std::string& content) {
    Problems problems;
    CHECK(!compile_bundle(bundle_of(content, R"("duration": 0)"), "test.json", problems));
    return problems.empty() ? "" : problems.front().message;
}

std::vector<Number> amounts_in(const std::string& content, const std::string& scenario) {
    const auto database = compile_or_fail(bundle_of(content, scenario));
    EventLog log;
    World world(database, 1, database->scenario("s"));
    world.record_to(&log);
    world.advance(database->scenarios[world.scenario()].duration);
    std::vector<Number> amounts;
    for (const Event& event : log.events) {
        if (event.kind == EventKind::Damage) amounts.push_back(event.amount());
    }
    return amounts;
}

constexpr const char* die = R"json("effects": {"die": {"damage": {"amount": "random(0, 1000000)"}}})json";

TEST_CASE("an actor that takes a used id rolls its own dice", "[dice]") {
    const auto rolls = amounts_in(die, R"("duration": 99, "script": [
        {"every": 1, "do": "spawn", "actor": {"id": "rat", "effects": ["die"]}},
        {"every": 1, "do": "despawn", "target": "rat"}, {"every": 1, "do": "spawn", "actor": {"id": "rat", "effects": ["die"]}},
        {"every": 1, "do": "despawn", "target": "rat"}])");
    CHECK(std::set(rolls.begin(), rolls.end()).size() == 200);
}

TEST_CASE("dice stay apart, and memory small, among ever new names", "[dice]") {
    const auto database = compile_or_fail(bundle_of(die, R"("duration": 0)"));
    World world(database, 1);
    std::set<Number> rolls;
    const auto come_and_go = [&](int names) {
        for (int i = 0; i < names * 2; ++i) {
            const ActorId actor = world.spawn({.id = concat("rat", i % names)});
            world.apply({.effect = database->effect("die"), .target = actor});
            rolls.insert(*world.value(actor, database->attribute("health")));
            world.despawn(actor);
        }
    };
    come_and_go(6000);
    CHECK(rolls.size() == 12'000);
    CHECK(world.save().size() < 12'000);
}

TEST_CASE("former ids keep every roll", "[dice]") {
    const auto rolls_as = [](const std::string& effect, const std::string& actor) {
        return amounts_in(
            concat(R"("effects": {"e": {)", effect, R"json("damage": {"amount": "random(0, 100)"}}})json"),
            concat(R"("duration": 0, "actors": [{"count": 2, "effects": ["e", "e"], )", actor, "}]"));
    };
    const auto before =
        amounts_in(R"json("effects": {"old": {"damage": {"amount": "random(0, 100)"}}})json",
                   R"("duration": 0, "actors": [{"count": 2, "effects": ["old", "old"], "id": "rat"}])");
    CHECK(rolls_as(R"("former_ids": ["old", "older"], )", R"("id": "mouse", "former_ids": ["rat"])") == before);
    CHECK(rolls_as("", R"("id": "rat")") != before);
}

TEST_CASE("a new asset that takes a renamed one's old id has dice of its own", "[dice]") {
    const auto rolls_beside = [](const std::string& other) {
        const std::string damage = R"json("damage": {"amount": "random(0, 100)"})json";
        auto rolls = amounts_in(
            concat(R"("effects": {"flame": {"former_ids": ["fire"], )", damage, "}, \"", other, "\": {", damage, "}}"),
            concat(R"("duration": 0, "actors": [{"id": "rat", "effects": [")", other, R"(", "flame"]}])"));
        return rolls.at(1);
    };
    CHECK(rolls_beside("fire") == rolls_beside("ice"));
}

TEST_CASE("constant arithmetic that six places would distort is refused", "[formulas]") {
    const auto loads = [](std::string_view chance) {
        Problems problems;
        return load_bundle(concat(R"({"format": 1, "effects": {"e": {"chance": ")", chance, "\"}}}"), "", problems) !=
               nullptr;
    };
    CHECK_FALSE(loads("1/3000000"));
    CHECK_FALSE(loads("0.001 * 0.0014"));
    CHECK(loads("1/3"));
    CHECK(loads("1/3000000 * level"));
}

TEST_CASE("a tick that only rounding has put after the expiry happens at the expiry", "[ticks]") {
    CHECK_THAT(failures_of_ticks("2/3", "2", 3), Equals(""));
    CHECK_THAT(failures_of_ticks("0.666667", "2", 3), Equals(""));
    CHECK_THAT(failures_of_ticks("1/60", "1", 60), Equals(""));
    for (int haste = 1; haste <= 100; ++haste) {
        const std::string speed = concat(" / (1 + ", haste, " / 100)");
        CHECK_THAT(failures_of_ticks("1" + speed, "4" + speed, 4), Equals(""));
    }
}

TEST_CASE("a tick that is really late is not brought forward", "[ticks]") {
    CHECK_THAT(failures_of_ticks("2/3", "1.999999", 2), Equals(""));
    CHECK_THAT(failures_of_ticks("1/2", "59.999999", 119), Equals(""));
    CHECK_THAT(failures_of_ticks("0.5", "1.999999", 3), Equals(""));
}

TEST_CASE("rounded periods neither lose nor gain a tick over a long run", "[ticks]") {
    CHECK_THAT(failures_of_ticks("1/600", "60", 36'000), Equals(""));
    CHECK_THAT(failures_of_ticks("1/300", "60", 18'000), Equals(""));
}

TEST_CASE("a formula keeps eighteen places until its result or an argument is rounded", "[formulas]") {
    CHECK_THAT(failures_of_value("floor(30 * (1/3))", "10"), Equals(""));
    CHECK_THAT(failures_of_value("ceil(30 * (2/3))", "20"), Equals(""));
    CHECK_THAT(failures_of_value("10 / 3 * 3 == 10", "1"), Equals(""));
    CHECK_THAT(failures_of_value("1/86400 * 86400000000", "1000000"), Equals(""));
    CHECK_THAT(failures_of_value("0.0000004 * 10000000", "4"), Equals(""));
    CHECK_THAT(failures_of_value("min(1, max(0, clamp(abs(if(1, -1/3, 0)), 0, 1))) * 3000000", "1000000"), Equals(""));
    CHECK_THAT(failures_of_value("1e11 * 100 / (100 + 25)", "80000000000"), Equals(""));
    CHECK_THAT(failures_of_value("1e20 / 1e19", "10"), Equals(""));
    CHECK_THAT(failures_of_value("1e20 * 2 / 1e19", "20"), ContainsSubstring("overflow"));
    CHECK_THAT(failures_of_value("1e11 * 100", "0"), ContainsSubstring("overflow"));
}

TEST_CASE("a number that six places would distort is an error that names it", "[formulas]") {
    CHECK_THAT(first_error_in(R"("effects": {"e": {"chance": 1e-07}})"), ContainsSubstring("1e-07 is too small"));
    CHECK_THAT(first_error_in(R"("effects": {"e": {"chance": "0.0000015"}})"),
               ContainsSubstring("0.0000015 is too small"));
    CHECK_THAT(first_error_in(R"json("effects": {"e": {"chance": "chance(0.0000004)"}})json"),
               ContainsSubstring("0.0000004 is too small"));
    CHECK_THAT(first_error_in(R"("curves": {"c": {"keys": [[1, 0.0000004]]}})"),
               ContainsSubstring("0.0000004 is too small"));
}

TEST_CASE("a check adds up past the bound of a number", "[checks]") {
    const std::string failures = failures_of(
        R"("effects": {"e": {"duration_policy": "infinite", "period": 1, "damage": {"amount": 1e12}, "heal": {"amount": 1e12}}})",
        R"("duration": 30, "actors": [{"id": "orc", "effects": ["e"]}],
           "expect": [{"events": {"kind": "damage"}, "field": "amount", "sum": 9e12}])");
    CHECK_THAT(failures, ContainsSubstring("is 30000000000000, expected 9000000000000"));
}

std::string failures_among_rats(const std::string& check) {
    return failures_of(
        "", concat(R"("duration": 1, "actors": [{"id": "hero"}, {"id": "rat", "count": 3}, {"id": "rat_king"}],
        "script": [{"do": "damage", "amount": 6e12, "source": "hero", "targets": "enemies"}, {"do": "cue", "cue": "squeak"}],
        "expect": [)",
                   check, "]"));
}

TEST_CASE("in a check a crowd's id matches its members, each once", "[checks]") {
    CHECK_THAT(failures_among_rats(R"({"events": {"kind": "death", "target": "rat"}, "count": 3})"), Equals(""));
    CHECK_THAT(failures_among_rats(R"({"events": {"kind": "death", "target": ["rat", "rat_2"]}, "count": 3})"),
               Equals(""));
    CHECK_THAT(failures_among_rats(R"({"events": {"kind": "death", "target": "rat_2"}, "count": 1})"), Equals(""));
}

TEST_CASE("a check that can never find anything fails, and says why", "[checks]") {
    const auto none_of = [](const std::string& filter) {
        return failures_among_rats(R"({"count": 0, "events": )" + filter + "}");
    };
    CHECK_THAT(none_of(R"({"kind": "death", "target": "hero"})"), Equals(""));
    CHECK_THAT(none_of(R"({"kind": "death", "target": "heor"})"), ContainsSubstring("did you mean 'hero'?"));
    CHECK_THAT(none_of(R"({"kind": []})"), ContainsSubstring("is empty"));
    CHECK_THAT(none_of(R"({"cue": "squeek"})"), ContainsSubstring("did you mean 'squeak'?"));
    CHECK_THAT(none_of(R"({"state": "angry"})"), ContainsSubstring("no machine has a state 'angry'"));
    CHECK_THAT(failures_among_rats(R"({"events": {"kind": "death"}, "field": "amount", "sum": 0})"),
               ContainsSubstring("no event of that kind"));
    CHECK_THAT(failures_among_rats(R"json({"value": "alive('rats')", "equals": 0})json"),
               ContainsSubstring("did you mean 'rat'?"));
}

TEST_CASE("a filter on a field that its kind lacks is warned of", "[checks]") {
    Problems problems;
    CHECK(compile_bundle(
        bundle_of("", R"("duration": 0, "expect": [{"events": {"kind": "death", "stacks": 1}, "count": 0}])"),
        "test.json", problems));
    CHECK(problems.at(0).message == "no event of that kind has 'stacks', so none matches");
}

TEST_CASE("the hooks of an instance whose source has despawned run, and read it as it last stood", "[despawn]") {
    CHECK_THAT(failures_of(R"json("tags": {"held": "", "elite": ""}, "effects": {"dot": {
        "duration_policy": "has_duration", "duration": 3, "on_apply": [{"do": "add_tag", "tag": "held"}],
        "on_expire": [{"do": "damage", "amount": "50 + has_tag(source, 'elite')"}],
        "on_remove": [{"do": "remove_tag", "tag": "held"}]}})json",
                           R"json("duration": 5, "actors": [{"id": "mage", "tags": ["elite"]}, {"id": "orc"}],
        "script": [{"do": "apply", "effect": "dot", "source": "mage", "target": "orc"},
                   {"at": 1, "do": "despawn", "target": "mage"}],
        "expect": [{"events": {"kind": "damage", "source": "mage"}, "field": "amount", "list": [51]},
                   {"value": "has_tag(orc, 'held')", "equals": 0}])json"),
               Equals(""));
}

TEST_CASE("damage remembers its skill through ticks, hooks, moves and spawned actors", "[origin]") {
    CHECK_THAT(failures_of(R"json("skills": {"bolt": {"hits": [{"damage": {"amount": 1}, "effects": ["burn"]}]}},
        "effects": {"bite": {"damage": {"amount": 5}},
            "burn": {"duration_policy": "has_duration", "duration": 1, "period": 1, "damage": {"amount": 2},
                "on_expire": [{"do": "damage", "amount": 3},
                              {"do": "move", "motion": {"wait": 1}, "then": [{"do": "damage", "amount": 7}]},
                              {"do": "spawn", "actor": {"id": "imp", "effects": ["bite"]}}]}})json",
                           R"json("duration": 5, "actors": [{"id": "mage", "skills": ["bolt"]}, {"id": "orc"}],
        "script": [{"do": "cast", "skill": "bolt", "source": "mage", "target": "orc"},
                   {"at": 4, "do": "apply", "effect": "bite", "source": "mage", "target": "orc"}],
        "expect": [{"events": {"origin": "bolt"}, "field": "amount", "list": [1, 2, 3, 5, 7]}])json"),
               Equals(""));
}

}  // namespace
}  // namespace spellbench::testing
