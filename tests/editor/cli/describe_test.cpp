#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

struct DescribedProject : NewProject {
    DescribedProject() {
        put("skills/zap.json", R"({"name": "Zap", "icon": "zap.png", "cooldown": [9, 8, 7],
                                   "description": "Every {cooldown} s, at level {source.level}."})");
        put("actors/sage.json",
            R"({"level": 5, "ranks": {"zap": 2}, "skills": ["zap"], "description": "Level {level}"})");
        put("texts/de.json", R"({"skills": {"zap": {"name": "Blitz", "description": "Alle {cooldown} s."}}})");
    }

    [[nodiscard]] Printed describe(std::vector<std::string> words) const {
        words.insert(words.begin(), {"describe", path});
        return spellbench_with(words);
    }
};

}  // namespace

TEST_CASE_METHOD(DescribedProject, "describe prints the text for an actor, a rank and a language", "[describe]") {
    CHECK(describe({"skills/zap"}).out == "Every 9 s, at level 1.\n");
    CHECK(describe({"skill/zap", "--actor", "sage"}).out == "Every 8 s, at level 5.\n");
    CHECK(describe({"skills/zap", "--actor", "sage", "--rank", "3", "--language", "de"}).out == "Alle 7 s.\n");
    CHECK(describe({"actors/sage"}).out == "Level 5\n");
    CHECK(to_text(describe({"skills/zap", "--language", "de", "--json"}).json()) ==
          R"({"name":"Blitz","icon":"zap.png","description":"Alle 9 s.","problems":[]})");

    REQUIRE(spellbench_with({"export", path, "-o", beside("game.json")}).status == 0);
    CHECK(spellbench_with({"describe", beside("game.json"), "skills/zap", "--language", "de"}).out == "Alle 9 s.\n");
}

TEST_CASE_METHOD(DescribedProject, "describe says what is wrong with its arguments or the text", "[describe]") {
    const auto fails = [&](std::vector<std::string> words, int status, const std::string& message) {
        const Printed printed = describe(std::move(words));
        CHECK(printed.status == status);
        CHECK_THAT(printed.err, ContainsSubstring(message));
    };
    fails({"zap"}, 2, "write skills/ID");
    fails({"curves/zap"}, 2, "write skills/ID");
    fails({"skills/zapp"}, 2, "unknown skill 'zapp'; did you mean 'zap'?");
    fails({"skills/zap", "--actor", "sag"}, 2, "unknown actor 'sag'");
    fails({"skills/zap", "--language", "fr"}, 2, "unknown language 'fr'");
    fails({"skills/zap", "--rank", "0"}, 2, "--rank");
    fails({"actors/sage", "--rank", "1"}, 2, "an actor has no rank");
    put("effects/e.json", "{}");
    fails({"effects/e"}, 0, "'e' has no description");
    put("effects/e.json", R"({"description": "{1 / (level - 1)}"})");
    fails({"effects/e"}, 1, "division_by_zero");
    put("texts/de.json", "{\"skills\": {\"zap\": {\n\"description\": \"Größe {radius}\"}}}");
    fails({"skills/zap"}, 2, "texts/de.json:2: error: in 'description' at column 8: the skill has no area");
}

}  // namespace spellbench::testing
