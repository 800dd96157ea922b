#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/journal.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

const AssetKey poison_key{AssetKind::Effect, "poison"};

}  // namespace

TEST_CASE("outside changes are taken in beside unsaved edits to other assets", "[outside]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    fixture.set("/effects/poison/period", 2);
    change_outside(fixture, {SetValue{"/skills/stab/cooldown", 99}, RemoveValue{"/scenarios/duel"},
                             SetValue{"/actors/elf", Json::object()}});
    fixture.save();
    CHECK(fixture.at("/skills/stab/cooldown") == "99");
    fixture.reopen();
    CHECK(fixture.at("/effects/poison/period") == "2");
    CHECK(fixture.at("/skills/stab/cooldown") == "99");
    CHECK(fixture.at("/actors/elf") == "{}");
    CHECK(fixture.at("/scenarios/duel").empty());
}

TEST_CASE("a clash stops the save until one side is chosen", "[outside]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    const auto keep = GENERATE(Project::Keep::Mine, Project::Keep::Theirs);
    fixture.set("/effects/poison/period", 2);
    change_outside(fixture, {SetValue{"/effects/poison/period", 3}});
    const FileTexts theirs = fixture.files();
    CHECK_THAT(errors_among(fixture.project->save()), ContainsSubstring("changed outside"));
    CHECK(fixture.files() == theirs);
    CHECK(fixture.project->clashes().contains(poison_key));

    fixture.project->resolve_clashes({poison_key}, keep);
    fixture.save();
    fixture.reopen();
    CHECK(fixture.at("/effects/poison/period") == (keep == Project::Keep::Mine ? "2" : "3"));
}

TEST_CASE("a change that keeps a file's size and time is not overwritten either", "[outside]") {
    ProjectFixture fixture;
    const auto file = fixture.root / "effects/poison.json";
    const auto written = std::filesystem::last_write_time(file);
    fixture.set("/effects/poison/period", 2);
    change_outside(fixture, {SetValue{"/effects/poison/period", 3}});
    std::filesystem::last_write_time(file, written);
    CHECK(has_errors(fixture.project->save()));
}

TEST_CASE("a file that breaks outside keeps its last content, and is not saved over", "[outside]") {
    ProjectFixture fixture;
    const std::string good = fixture.file("effects/poison.json");
    fixture.set("/effects/poison/period", 2);
    put_file(fixture.root / "effects/poison.json", "<<<<<<< HEAD");
    CHECK(fixture.project->take_outside_changes(list_files(fixture.root)));
    CHECK_THAT(errors_among(fixture.project->file_problems()), ContainsSubstring("merge conflict"));
    CHECK_THAT(errors_among(fixture.project->save()), ContainsSubstring("left untouched"));

    put_file(fixture.root / "effects/poison.json", good);
    fixture.save();
    CHECK_THAT(fixture.file("effects/poison.json"), ContainsSubstring("\"period\": 2"));
}

TEST_CASE("a project whose folder vanishes stays open", "[outside]") {
    ProjectFixture fixture;
    std::filesystem::remove_all(fixture.root);
    CHECK(fixture.project->take_outside_changes());
    CHECK(fixture.at("/effects/poison/period") == "1");
    CHECK_THAT(errors_among(fixture.project->file_problems()), ContainsSubstring("moved or deleted"));
}

TEST_CASE("a clash ends by itself when the file goes back to what was edited", "[outside]") {
    ProjectFixture fixture;
    const std::string original = fixture.file("effects/poison.json");
    fixture.set("/effects/poison/period", 2);
    std::filesystem::remove(fixture.root / "effects/poison.json");
    fixture.project->take_outside_changes();
    put_file(fixture.root / "effects/poison.json", "{}");
    fixture.project->take_outside_changes();
    CHECK(fixture.project->clashes().contains(poison_key));
    put_file(fixture.root / "effects/poison.json", original);
    fixture.save();
    CHECK_THAT(fixture.file("effects/poison.json"), ContainsSubstring("\"period\": 2"));
}

TEST_CASE("unsaved edits outlast a visit to a branch that has them too, unless they are saved there", "[outside]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    const auto switch_to = [&](std::vector<Edit> branch) {
        change_outside(fixture, std::move(branch));
        fixture.project->take_outside_changes();
    };
    const std::vector<Edit> edits{SetValue{"/effects/poison/period", 2}, SetValue{"/actors/elf", Json::object()}};
    fixture.edit(edits);
    switch_to(edits);
    CHECK(!fixture.project->is_dirty());
    const bool saves_there = GENERATE(false, true);
    if (saves_there) fixture.set("/skills/stab/cooldown", 99);
    fixture.save();

    switch_to({SetValue{"/effects/poison/period", 1}, RemoveValue{"/actors/elf"}});
    CHECK(fixture.at("/effects/poison/period") == (saves_there ? "1" : "2"));
    CHECK(fixture.project->unsaved().size() == (saves_there ? 0 : 2));
    CHECK(fixture.project->clashes().empty());
}

TEST_CASE("a folder that cannot be listed is not taken for deleted", "[outside]") {
    ProjectFixture fixture;
    std::filesystem::remove_all(fixture.root / "effects");
    put_file(fixture.root / "effects", "no folder");
    CHECK(fixture.project->take_outside_changes());
    CHECK(fixture.at("/effects/poison/period") == "1");
    CHECK_THAT(errors_among(fixture.project->file_problems()), ContainsSubstring("effects: error: cannot list"));
}

TEST_CASE("unsaved work is found by any spelling of the path, in any encoding", "[journal]") {
    const std::string name = GENERATE("game.json", "\xD3\xCE\xCF\xB7 in GBK");
    ProjectFixture fixture(starter_project(), name);
    const ScratchFolder state;
    fixture.set("/effects/poison/period", 2);
    RecoveryJournal(state.path(), *fixture.project).update();
    fixture.root = fixture.root.parent_path() / "." / fixture.root.filename();
    fixture.reopen();
    Problems problems;
    CHECK(RecoveryJournal(state.path(), *fixture.project).recover(problems));
}

TEST_CASE("unsaved work outlives its editor, and is lost no later than one interval", "[journal]") {
    ProjectFixture fixture;
    const ScratchFolder state;
    Problems problems;
    {
        RecoveryJournal journal(state / "journals", *fixture.project);
        const RecoveryJournal::Clock::time_point start;
        fixture.edit(
            {RemoveValue{"/scenarios/duel"}, Create{Referent::Area, "wide", json_of(R"({"radius": 4})"), "big"}});
        journal.update(start);
        journal.wait();
        fixture.set("/effects/poison/period", 2);
        journal.update(start + RecoveryJournal::interval / 2);
        CHECK(journal.is_behind());
        journal.update(start + RecoveryJournal::interval);
        journal.wait();
        CHECK(!journal.is_behind());

        auto second_editor = Project::open(fixture.root, problems);
        CHECK(!RecoveryJournal(state / "journals", *second_editor).recover(problems));
    }
    fixture.reopen();
    RecoveryJournal journal(state / "journals", *fixture.project);
    REQUIRE(journal.recover(problems));
    CHECK(fixture.at("/effects/poison/period") == "2");
    CHECK(fixture.at("/scenarios/duel").empty());
    CHECK(fixture.project->folder_of({AssetKind::Area, "wide"}) == "big");
    CHECK(fixture.project->clashes().empty());

    fixture.save();
    journal.update();
    CHECK(files_in(state.path()).empty());
}

TEST_CASE("recovered edits to a file that has changed since are a clash", "[journal]") {
    ProjectFixture fixture;
    const ScratchFolder state;
    fixture.set("/effects/poison/period", 2);
    RecoveryJournal(state.path(), *fixture.project).update();
    change_outside(fixture, {SetValue{"/effects/poison/duration", 9}});
    for (int crashes = 0; crashes < 2; ++crashes) {
        fixture.reopen();
        Problems problems;
        RecoveryJournal journal(state.path(), *fixture.project);
        CHECK(journal.recover(problems));
        journal.update();
        journal.wait();
        CHECK(fixture.project->clashes().contains(poison_key));
    }
}

TEST_CASE("discarded work does not come back", "[journal]") {
    ProjectFixture fixture;
    const ScratchFolder state;
    RecoveryJournal journal(state.path(), *fixture.project);
    fixture.set("/effects/poison/period", 2);
    journal.update();
    journal.discard();
    journal.update(RecoveryJournal::Clock::now() + 2 * RecoveryJournal::interval);
    CHECK(files_in(state.path()).empty());
}
