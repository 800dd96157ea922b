// No command succeeds because it found nothing to look at.
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr std::string_view failing_scenario = R"({"duration": 1, "expect": [{"value": 1, "equals": 2}]})";

void check_all_refuse(const NewProject& game, const std::string& words) {
    for (const std::string command : {"check", "test", "fmt"}) {
        const Printed printed = spellbench_with({command, game.path});
        INFO(command);
        CHECK(printed.status == 2);
        CHECK_THAT(printed.err, ContainsSubstring(words));
    }
}

}  // namespace

TEST_CASE("a misspelt asset folder is an error", "[cli][stray]") {
    const NewProject game;
    const std::string folder = GENERATE("Scenarios", "scenario", "senarios", "SCENARIOS");
    game.put(folder + "/act_1/wrong.json", failing_scenario);
    check_all_refuse(game, folder + ": error: no kind of asset has this folder; did you mean 'scenarios'?");
}

TEST_CASE("a misspelt extension is an error", "[cli][stray]") {
    const NewProject game;
    const std::string file = GENERATE("wrong.jsn", "wrong.josn", "wrong.jsonc", "wrong.json.txt", "wrong");
    game.put("scenarios/" + file, failing_scenario);
    check_all_refuse(game, "scenarios/" + file + ": error: it is not read");
}

TEST_CASE("an extension in capitals is read", "[cli][stray]") {
    const NewProject game;
    game.put("scenarios/wrong.JSON", failing_scenario);
    CHECK_THAT(spellbench_with({"test", game.path}).out, ContainsSubstring("FAIL  wrong"));
}

TEST_CASE("a link to nothing is an error", "[cli][stray]") {
    const NewProject game;
    const std::string link = GENERATE("skills/shared", "curves", "skills/gone.json");
    std::filesystem::create_symlink("../nowhere", path_from_text(game.path) / link);
    check_all_refuse(game, link + ": error: ");
}

TEST_CASE("the other files that people keep in a project are no error", "[cli][stray]") {
    const NewProject game;
    for (const char* file :
         {"skills/stab.json.meta", "skills/stab.json~", "skills/stab.json.orig", "scenarios/duel.jsonl",
          "old_skills/a.json", "schemas/a.json", "scripts/a.json", ".vscode/a.json", "Effects/fire.png"}) {
        game.put(file, "{}");
    }
    game.put("skills/README", "Ask before you change these.");
    CHECK(spellbench_with({"check", game.path}).out == "0 errors, 0 warnings\n");
}

TEST_CASE("testing nothing is no success", "[cli]") {
    const NewProject game;
    const std::string bundle = game.beside("game.json"), results = game.beside("results.xml");
    REQUIRE(spellbench_with({"export", game.path, "-o", bundle}).status == 0);
    game.put("scenarios/idle.json", R"({"duration": 1})");
    const auto refusal_of = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--junit", results});
        const Printed printed = spellbench_with(arguments);
        CHECK(printed.status == 2);
        CHECK(!exists(path_from_text(results)));
        return printed.err;
    };
    CHECK_THAT(refusal_of({"test", bundle}), ContainsSubstring("nothing was tested: there are no scenarios"));
    CHECK_THAT(refusal_of({"test", game.path, "idle"}), ContainsSubstring("nothing was tested: no scenario that ran"));
    CHECK_THAT(refusal_of({"test", game.path, "boss_*"}), ContainsSubstring("unknown scenario 'boss_*'"));
    CHECK(spellbench_with({"test", game.path}).out == "ok    duel\nok    idle (no checks)\n2 passed, 0 failed\n");
    CHECK(spellbench_with({"rename", game.path, "skill", "stab", "stab"}).status == 2);
}
