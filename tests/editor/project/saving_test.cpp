#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/disk/change_plan.hpp"
#include "editor/project/disk/file_lock.hpp"
#include "editor/project/export.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;
namespace fs = std::filesystem;

namespace {

std::string replaced(std::string text, std::string_view part, std::string_view new_part) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + new_part.size())) {
        text.replace(at, part.size(), new_part);
    }
    return text;
}

}  // namespace

TEST_CASE("one changed value is one changed line of one file", "[saving]") {
    const bool is_bundle = GENERATE(false, true);
    const std::string line_end = GENERATE("\n", "\r\n");
    Desk desk(starter_project(), is_bundle ? "game.json" : "game");
    const fs::path file = is_bundle ? desk.root : desk.root / "effects/poison.json";
    put_file(file, replaced(text_of_file(file), "\n", line_end));
    desk.reopen();
    FileTexts expected = desk.files();
    for (auto& [name, text] : expected) text = replaced(text, "\"period\": 1,", "\"period\": 0.5,");
    REQUIRE(expected != desk.files());

    desk.set("/effects/poison/period", 0.5_n);
    desk.save();
    CHECK(desk.files() == expected);
    CHECK(!desk.project->is_dirty());
    CHECK(!desk.project->take_outside_changes());
}

TEST_CASE("undoing everything restores the files byte for byte", "[saving]") {
    const bool is_bundle = GENERATE(false, true);
    Desk desk(starter_project(), is_bundle ? "game.json" : "game");
    const fs::path file = is_bundle ? desk.root : desk.root / "effects/poison.json";
    put_file(file, "\xEF\xBB\xBF" + replaced(text_of_file(file), "\n", " "));
    desk.reopen();
    const FileTexts original = desk.files();

    for (const Edit& edit : std::vector<Edit>{
             SetValue{"/effects/poison/period", 2}, Rename{Referent::Effect, "poison", "Poison"},
             Create{Referent::Area, "wide", json_of(R"({"radius": 4})")}, RemoveValue{"/scenarios/duel"}}) {
        desk.edit({edit});
        desk.save();
    }
    REQUIRE(desk.files() != original);
    while (desk.project->undo_label()) desk.project->undo();
    desk.save();
    CHECK(desk.files() == original);
}

TEST_CASE("a save that cannot write one file writes none", "[saving]") {
    Desk desk;
    desk.edit(
        {Rename{Referent::Effect, "poison", "venom"}, Create{Referent::Skill, "slash", Json::object(), "blocked"}});
    put_file(desk.root / "skills/blocked", "a file stands where the folder should go");
    const FileTexts before = desk.files();
    CHECK_THAT(errors_among(desk.project->save()), ContainsSubstring("slash.json: error: cannot write it"));
    CHECK(desk.files() == before);
    CHECK(desk.project->is_dirty());
}

TEST_CASE("a change of files that fails half-way is taken back", "[saving]") {
    const ScratchFolder folder;
    put_file(folder / "a.json", "a");
    put_file(folder / "full/b.json", "b");
    const FileTexts before = files_in(folder.path());
    Problems problems;
    CHECK(!change_files(folder.path(), {{"new/c.json", "c"}, {"a.json"}, {"full"}}, problems));
    CHECK_THAT(errors_among(problems), ContainsSubstring("full: error: cannot delete it"));
    CHECK(files_in(folder.path()) == before);
    CHECK(!fs::exists(folder / "new"));
}

TEST_CASE("opening finishes a save that was killed among its renames, and nothing else", "[saving]") {
    Desk desk;
    const std::string poison = desk.file("effects/poison.json"), was = fingerprint(poison);
    put_file(desk.root / "../linked/.spellbench-1", poison);
    fs::create_directory_symlink("../../linked", desk.root / "effects/\xB6\xBE");
    put_file(desk.root / "actors/.spellbench-2", "{}");
    put_file(desk.root / "../outside.json", poison);
    const ChangePlan plan{desk.root,
                          {{"effects/poison.json", was},
                           {"../outside.json", was},
                           {"effects/\xB6\xBE/venom.json", "", ".spellbench-1"},
                           {"actors/elf.json", "", "rogue.json"},
                           {"actors/orc.json", "something else", ".spellbench-2"}}};
    put_file(desk.root / ".spellbench-saving.json", plan.text());
    desk.reopen();
    CHECK(desk.at("/effects/poison").empty());
    CHECK(desk.at("/effects/venom/period") == "1");
    CHECK(desk.at("/actors/orc/team") == "\"monsters\"");
    CHECK(desk.at("/actors/elf").empty());
    CHECK(fs::exists(desk.root / "../outside.json"));
    CHECK(!fs::exists(desk.root / ".spellbench-saving.json"));
}

TEST_CASE("what a killed save left is cleared away, but not while its owner lives", "[saving]") {
    Desk desk;
    const FileTexts before = desk.files();
    const fs::path stand_in = desk.root / "effects/.spellbench-1";
    put_file(stand_in, "{}");
    put_file(desk.root / ".spellbench-saving.draft",
             ChangePlan{desk.root, {{"effects/a.json", "", ".spellbench-1"}}}.text());
    {
        const FileLock other_program(desk.root / ".spellbench-saving.lock");
        desk.reopen();
        CHECK(fs::exists(stand_in));
        desk.set("/effects/poison/period", 2);
        CHECK_THAT(errors_among(desk.project->save()), ContainsSubstring("another program has not finished"));
    }
    desk.reopen();
    CHECK(desk.files() == before);
}

TEST_CASE("a broken file is listed and left untouched while the rest opens", "[opening]") {
    const std::string text = GENERATE("{\"chance\": 1,", "{\"chance\": 1, \"chance\": 0}", "[]");
    Desk desk;
    put_file(desk.root / "effects/burn.json", text);
    desk.reopen();
    REQUIRE(desk.project->file_problems().size() == 1);
    CHECK(desk.project->file_problems()[0].where.file == "effects/burn.json");
    CHECK_THAT(desk.refusal_of({SetValue{"/effects/burn", Json::object()}}), ContainsSubstring("left untouched"));
    desk.set("/effects/poison/period", 2);
    desk.save();
    CHECK(desk.file("effects/burn.json") == text);
}

TEST_CASE("broken settings are the only error, and are not overwritten", "[opening]") {
    Desk desk;
    put_file(desk.root / "spellbench.json", "{\"format\": 1,}");
    desk.reopen();
    CHECK(desk.errors() == "spellbench.json:1: error: this is not valid JSON: remove the comma after the last item\n");
    CHECK_THAT(desk.refusal_of({SetValue{"/life", "hp"}}), ContainsSubstring("left untouched"));
}

TEST_CASE("a project of a newer format can be looked at but not changed", "[opening]") {
    Desk desk;
    put_file(desk.root / "spellbench.json", R"({"format": 2})");
    desk.reopen();
    CHECK(desk.at("/effects/poison/period") == "1");
    CHECK_THAT(desk.refusal_of({SetValue{"/effects/poison/period", 2}}), ContainsSubstring("format 2 is newer"));
}

TEST_CASE("two files with one id are an error that names both", "[opening]") {
    Desk desk;
    put_file(desk.root / "effects/z/poison.JSON", "{}");
    put_file(desk.root / "effects/._poison.json", "left by another system");
    fs::create_directory_symlink(desk.root / "effects", desk.root / "effects/loop");
    desk.reopen();
    CHECK(desk.errors() ==
          "effects/z/poison.JSON: error: the id 'poison' is taken by effects/poison.json; rename one of the files\n");
}

TEST_CASE("a new project never replaces one", "[opening]") {
    const Desk desk;
    const FileTexts before = desk.files();
    Problems problems;
    CHECK(!Project::create(desk.root, blank_project(), problems));
    CHECK_THAT(errors_among(problems), ContainsSubstring("already holds"));
    CHECK(desk.files() == before);
}

TEST_CASE("an export never lands on the project, nor replaces a good bundle with a bad one", "[export]") {
    Desk desk;
    const fs::path output = desk.root / "build/game.json";
    REQUIRE(!has_errors(export_bundle(*desk.project, output, WithScenarios::No)));
    const FileTexts before = desk.files();
    CHECK(has_errors(export_bundle(*desk.project, desk.root / "spellbench.json", WithScenarios::No)));
    CHECK(has_errors(export_bundle(*desk.project, desk.root / "effects/../effects/all.json", WithScenarios::No)));
    desk.set("/effects/poison/period", 0);
    CHECK(has_errors(export_bundle(*desk.project, output, WithScenarios::No)));
    CHECK(desk.files() == before);
}
