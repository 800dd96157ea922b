#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "runtime/assets/check.hpp"

#include "runtime/core/text.hpp"
#include "tests/runtime/assets/bundles.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Problems problems_in(std::string_view members) {
    Problems problems;
    check_assets(assets_with(members), problems);
    return problems;
}

void require_one(const Problems& problems, Severity severity, const std::string& pointer, const std::string& words) {
    std::string all;
    for (const Problem& problem : problems) all += describe(problem) + '\n';
    INFO(all);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == severity);
    CHECK(problems[0].where.pointer == pointer);
    CHECK_THAT(problems[0].message, ContainsSubstring(words));
}

using Mistake = std::tuple<std::string, std::string, std::string>;

}  // namespace

TEST_CASE("a mistake in an effect gives one error, at its place", "[check]") {
    const auto [effect, pointer, words] = GENERATE(values<Mistake>({
        {R"([])", "", "must be an object"},
        {R"({"chanse": 1})", "/chanse", "did you mean 'chance'?"},
        {R"({"duration_policy": "has_duraton", "duration": 1})", "/duration_policy", "did you mean 'has_duration'?"},
        {R"({"duration_policy": "has_duration"})", "/duration", "missing"},
        {R"({"duration_policy": "has_duration", "duration": 0})", "/duration", "more than 0"},
        {R"({"duration_policy": "has_duration", "duration": 1e20})", "/duration", "limit of ±9000000000000"},
        {R"({"duration_policy": "infinite", "on_expire": []})", "/on_expire", "'has_duration'"},
        {R"({"duration_policy": "infinite", "on_tick": []})", "/on_tick", "'period'"},
        {R"({"duration_policy": "infinite", "stacking": {"limit": 1.5}})", "/stacking/limit", "whole number from 1"},
        {R"({"duration_policy": "infinite", "stacking": {"limit": 1000001}})", "/stacking/limit", "limit of 1000000"},
        {R"({"stacking": {}})", "/stacking", "may not appear"},
        {R"({"chance": null})", "/chance", "but is null"},
        {R"({"tags": [7]})", "/tags/0", "each of 'tags' must be a name"},
        {R"({"on_apply": [{"do": "aply", "effect": "e"}]})", "/on_apply/0/do", "did you mean 'apply'?"},
        {R"({"on_apply": [{"effect": "e"}]})", "/on_apply/0/do", "missing"},
        {R"({"on_apply": [{"do": "stop", "effect": "e"}]})", "/on_apply/0/effect", "'apply' or 'remove'"},
        {R"({"on_apply": [{"do": "cue", "cue": "x", "targets": "allies"}]})", "/on_apply/0/targets",
         "acts on a target"},
        {R"({"on_apply": [{"do": "stop", "area": "wide"}]})", "/on_apply/0/area", "unknown area 'wide'"},
        {R"({"on_apply": [{"do": "stop", "area": {"radius": 1, "angle": 9, "width": 1}}]})", "/on_apply/0/area/angle",
         "'width'"},
        {R"({"on_apply": [{"do": "move", "motion": {"to": [0, 0, 1], "wait": 1, "speed": 1}}]})", "/on_apply/0/motion",
         "exactly one"},
        {R"({"on_apply": [{"do": "move", "motion": {"to": [0, 1], "speed": 1}}]})", "/on_apply/0/motion/to",
         "must be a place: [x, y, z]"},
        {R"({"on_apply": [{"do": "move", "motion": {"sequence": [{"by": [0, 0, 1], "speed": 0}]}}]})",
         "/on_apply/0/motion/sequence/0/speed", "more than 0"},
    }));
    require_one(problems_in(R"("effects": {"e": )" + effect + "}"), Severity::Error, "/effects/e" + pointer, words);
}

TEST_CASE("a mistake elsewhere gives one error, at its place", "[check]") {
    const auto [members, pointer, words] = GENERATE(values<Mistake>({
        {R"("efects": {})", "/efects", "did you mean 'effects'?"},
        {R"("effects": {"fire ball": {}})", "/effects/fire ball", "as in 'fire_ball'"},
        {R"("effects": {"Яд": {}, "ЯД": {}})", "/effects/Яд", "differ only in case"},
        {R"("tags": {"State.wet": "", "state.dry": ""})", "/tags/State.wet", "'State' and 'state'"},
        {R"("attributes": {"2nd": {}})", "/attributes/2nd", "digit"},
        {R"("attributes": {"level": {}})", "/attributes/level", "already use the word"},
        {R"("attributes": {"a": {"derived": 1, "default": 1}})", "/attributes/a/default", "not derived"},
        {R"("attributes": {"hp": {}}, "life": "ph")", "/life", "did you mean 'hp'?"},
        {R"("attributes": {"mana": {}}, "skills": {"s": {"cost": {"manna": 1}}})", "/skills/s/cost/manna", "'mana'"},
        {R"("skills": {"s": {"background": true, "duration": 1}})", "/skills/s/duration", "background"},
        {R"("curves": {"c": {"keys": []}})", "/curves/c/keys", "at least one"},
        {R"("curves": {"c": {"keys": [[1, 1], [1, 2]]}})", "/curves/c/keys/1", "rising"},
        {R"("curves": {"c": {"interpolation": "cubic", "keys": [[1, 1]]}})", "/curves/c/keys/0", "in_slope"},
        {R"("actors": {"a": {"machine": {"entrance": "idel", "states": [{"id": "idle"}]}}})",
         "/actors/a/machine/entrance", "'idle'"},
        {R"("actors": {"a": {"machine": {"entrance": "x", "states": [{"id": "x"}, {"id": "X"}]}}})",
         "/actors/a/machine/states/1/id", "already"},
        {R"("actors": {"a": {"machine": {"entrance": "x", "states": [{"id": "x", "every": 1}]}}})",
         "/actors/a/machine/states/0/every", "on_update"},
        {R"("scenarios": {"s": {"duration": 2592001}})", "/scenarios/s/duration", "limit of 2592000 s"},
        {R"("scenarios": {"s": {"duration": 1, "expect": [{"value": 1}]}})", "/scenarios/s/expect/0", "'equals'"},
        {R"("scenarios": {"s": {"duration": 1, "expect": [{"events": {}, "count": 1, "min": 1}]}})",
         "/scenarios/s/expect/0", "exactly one"},
        {R"("scenarios": {"s": {"duration": 1, "expect": [{"events": {}, "sum": 1}]}})", "/scenarios/s/expect/0/sum",
         "'field'"},
    }));
    require_one(problems_in(members), Severity::Error, pointer, words);
}

TEST_CASE("a field that cannot act is a warning, unless it only states its default", "[check]") {
    const std::string effect = R"("effects": {"e": {"duration_policy": "infinite", )";
    require_one(problems_in(effect + R"("resume": "tick"}})"), Severity::Warning, "/effects/e/resume", "active_while");
    require_one(problems_in(effect + R"("stacking": {"period": "restart"}}})"), Severity::Warning,
                "/effects/e/stacking/period", "'period'");
    CHECK(problems_in(effect + R"("resume": "keep"}})").empty());
}

TEST_CASE("all mistakes are listed, each on its own line", "[check]") {
    const Problems problems = problems_in(
        "\"tags\": {\"debuff.poison\": \"\"},\n\"effects\": {\"e\": {\n\"tags\": "
        "[\"debuff\",\n\"debuf.poison\"],\n\"damage\": {}}}");
    REQUIRE(problems.size() == 2);
    CHECK(describe(problems[0]) == "test.json:4: error: unknown tag 'debuf.poison'; did you mean 'debuff.poison'?");
    CHECK(describe(problems[1]) == "test.json:5: error: 'amount' is missing");
}

TEST_CASE("1,024 attributes pass and one more is refused", "[check]") {
    std::string attributes = R"("attributes": {"a": {})";
    for (int i = 1; i < 1024; ++i) attributes += concat(", \"a", i, "\": {}");
    CHECK(problems_in(attributes + "}").empty());
    require_one(problems_in(attributes + R"(, "z": {}})"), Severity::Error, "/attributes", "limit of 1024");
}

TEST_CASE("a newer format is the only thing said of a bundle that has one", "[check]") {
    Problems problems;
    CHECK(!check_assets(*split_bundle(json_of(R"({"format": 2, "auras": {}})"), "test.json", problems), problems));
    require_one(problems, Severity::Error, "/format", "format 2 is newer");
}
