// What a command writes never lands on somebody's work.
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string with_windows_line_ends(std::string_view text) {
    std::string converted;
    for (const char each : text) converted += each == '\n' ? "\r\n" : std::string(1, each);
    return converted;
}

}  // namespace

TEST_CASE("a report replaces an earlier one of its kind, and nothing else", "[cli][outputs]") {
    const NewProject game;
    const std::string other = game.beside("other"), part = game.beside("part.json");
    spellbench_with({"new", other});
    spellbench_with({"new", game.beside("bundle.json")});
    spellbench_with({"batch", game.path, "duel", "--runs", "1", "--save", part});
    put_file(game.scratch / "skills.csv", "id,cooldown\nstab,3\n");
    for (std::vector<std::string> arguments :
         std::vector<std::vector<std::string>>{{"run", game.path, "duel", "--trace"},
                                               {"test", game.path, "--junit"},
                                               {"batch", game.path, "duel", "--runs", "1", "--csv"},
                                               {"batch", game.path, "duel", "--runs", "1", "--save"},
                                               {"merge", part, "--csv"},
                                               {"schemas", game.beside("schemas"), "--reference"}}) {
        INFO(arguments.front() << ' ' << arguments.back());
        const FileTexts before = game.files();
        arguments.emplace_back();
        for (const std::string& work :
             {game.beside("bundle.json"), game.beside("skills.csv"), other + "/spellbench.json",
              other + "/effects/poison.json", other + "/effects/new.json"}) {
            arguments.back() = work;
            CHECK(spellbench_with(arguments).status == 2);
        }
        CHECK(game.files() == before);

        arguments.back() = game.beside("report");
        put_file(game.scratch / "report", "");
        CHECK(spellbench_with(arguments).status == 0);
        CHECK(spellbench_with(arguments).status == 0);
    }
}

TEST_CASE("nothing is written among a project's assets, nor over a file that one links to", "[cli][outputs]") {
    const NewProject game, other;
    const auto poison = path_from_text(game.path) / "effects/poison.json";
    std::filesystem::rename(poison, game.scratch / "shared.json");
    std::filesystem::create_symlink(game.scratch / "shared.json", poison);
    const FileTexts before = game.files(), others_before = other.files();
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{"new", game.path + "/effects/nested"},
                                               {"new", game.path + "/skills/nested.json"},
                                               {"schemas", game.path + "/effects"},
                                               {"export", game.path, "-o", game.beside("shared.json")},
                                               {"export", game.path, "-o", other.path + "/spellbench.json"},
                                               {"export", game.path, "-o", other.path + "/effects/poison.json"}}) {
        INFO(arguments.back());
        CHECK_THAT(spellbench_with(arguments).err, ContainsSubstring("a place for the project's own files"));
    }
    CHECK(game.files() == before);
    CHECK(other.files() == others_before);
}

TEST_CASE("a checkout with Windows line ends is canonical, and keeps them", "[cli][outputs]") {
    const NewProject game;
    const std::string bundle = game.beside("game.json");
    spellbench_with({"new", bundle});
    for (const auto& [name, text] : game.files())
        put_file(game.scratch / path_from_text(name), with_windows_line_ends(text));
    CHECK(spellbench_with({"fmt", game.path, "--check"}).out == "0 files to rewrite\n");
    CHECK(spellbench_with({"fmt", bundle, "--check"}).out == "0 files to rewrite\n");

    game.put("areas/wide.json", "{\"radius\":\r\n4.0}");
    put_file(game.scratch / "more.csv", "id,cooldown\nkick,3\n");
    CHECK(spellbench_with({"fmt", game.path}).out == "areas/wide.json\n1 file rewritten\n");
    CHECK(spellbench_with({"rename", game.path, "effect", "poison", "venom"}).status == 0);
    CHECK(spellbench_with({"import", "table", game.beside("more.csv"), "-o", game.path, "--kind", "skills"}).status ==
          0);
    for (const char* file : {"areas/wide.json", "effects/venom.json", "skills/stab.json", "skills/kick.json"}) {
        const std::string text = text_of_file(path_from_text(game.path) / file);
        INFO(file);
        CHECK(std::ranges::count(text, '\r') == std::ranges::count(text, '\n'));
    }
}
