#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "runtime/assets/bundle.hpp"
#include "runtime/content/valid_part.hpp"
#include "runtime/content/warnings.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "tests/runtime/content/compiling.hpp"
#include "tests/runtime/support/json_values.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::testing {
namespace {

TEST_CASE("one run lists the mistakes of shape, formula and rule together") {
    CHECK_THAT(errors_in(R"("effects": {"a": {"tgas": [], "chance": "1 +"}, "b": 7},
                            "skills": {"s": {"hits": "many", "cost": {"carry": "levle"}}})"),
               ContainsSubstring("/effects/a/tgas:") && ContainsSubstring("/effects/a/chance:") &&
                   ContainsSubstring("/effects/b:") && ContainsSubstring("/skills/s/hits:") &&
                   ContainsSubstring("is derived") && ContainsSubstring("'levle'"));
}

TEST_CASE("an error that the list already held does not fail a compilation") {
    Problems problems{{.message = "from another file"}};
    CHECK(compile(assets_of(""), problems));
}

TEST_CASE("the hash follows what runs, and not how it is written") {
    const auto hash_of = [](std::string_view content) { return compiled(content)->hash; };
    const auto plain = hash_of(R"("effects": {"e": {"chance": 0.5, "tags": ["buff"]}})");
    CHECK(
        plain ==
        hash_of(R"("effects": {"e": {"tags": ["buff"], "duration_policy": "instant", "chance": 0.50, "notes": "x"}})"));
    CHECK(plain != hash_of(R"("effects": {"e": {"chance": 0.6, "tags": ["buff"]}})"));
}

TEST_CASE("the working part leaves out what is broken and all that names it") {
    Problems problems;
    const ValidPart part = compile_valid_part(assets_of(R"~(
        "effects": {"broken": {"chance": "1 +", "on_apply": [{"do": "spawn", "actor": {"id": "imp"}}]},
                    "sound": {}, "watcher": {"chance": "stacks_of(target, 'broken')"}},
        "skills": {"stab": {"hits": [{"effects": ["watcher"]}]}},
        "scenarios": {"fine": {"duration": 1, "actors": [{"id": "a", "effects": ["sound"]}]},
                      "summoning": {"duration": 1, "stop_when": "is_alive(imp)"},
                      "stabbing": {"duration": 1, "actors": [{"id": "a", "skills": ["stab"]}]}})~"),
                                              problems);
    CHECK(problems.size() == 1);
    CHECK(part.left_out == std::vector<std::string>{"/effects/broken", "/effects/watcher", "/scenarios/stabbing",
                                                    "/scenarios/summoning", "/skills/stab"});
    REQUIRE(part.database);
    CHECK(part.database->scenario("fine") != ScenarioId::None);
}

TEST_CASE("nothing works while the settings have an error") {
    Problems problems;
    CHECK_FALSE(compile_valid_part(assets_of(R"("attributes": {"a": {"default": "b"}})"), problems).database);
    CHECK(has_errors(problems));
}

TEST_CASE("content with values in the wrong places is refused with a reason, or else survives export") {
    std::mt19937 dice(GENERATE(1U, 2U));
    for (const char* name : {"machines", "mechanics", "motion", "attributes"}) {
        Problems ignored;
        const Json whole =
            read_json(text_of_file(source_folder() / "tests/conformance" / (std::string(name) + ".json")), "", ignored)
                .value();
        for (int round = 0; round < 40; ++round) {
            Json bundle = whole;
            std::vector<Json*> values;
            gather_values(bundle, values);
            Json misplaced = *values[dice() % values.size()];
            *values[1 + dice() % (values.size() - 1)] = std::move(misplaced);

            Problems problems;
            const auto assets = split_bundle(std::move(bundle), name, problems);
            const auto database = assets ? compile(*assets, problems) : nullptr;
            if (assets) add_warnings(*assets, problems);
            REQUIRE((database != nullptr) != has_errors(problems));
            if (!database) continue;
            const auto exported = compile_bundle(to_text(join_bundle(*assets)), name, problems);
            REQUIRE(exported);
            CHECK(exported->hash == database->hash);
        }
    }
}

}  // namespace
}  // namespace spellbench::testing
