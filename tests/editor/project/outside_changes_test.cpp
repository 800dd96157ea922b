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
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    desk.set("/effects/poison/period", 2);
    change_outside(desk, {SetValue{"/skills/stab/cooldown", 99}, RemoveValue{"/scenarios/duel"},
                          SetValue{"/actors/elf", Json::object()}});
    desk.save();
    CHECK(desk.at("/skills/stab/cooldown") == "99");
    desk.reopen();
    CHECK(desk.at("/effects/poison/period") == "2");
    CHECK(desk.at("/skills/stab/cooldown") == "99");
    CHECK(desk.at("/actors/elf") == "{}");
    CHECK(desk.at("/scenarios/duel").empty());
}

TEST_CASE("a clash stops the save until one side is chosen", "[outside]") {
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    const auto keep = GENERATE(Project::Keep::Mine, Project::Keep::Theirs);
    desk.set("/effects/poison/period", 2);
    change_outside(desk, {SetValue{"/effects/poison/period", 3}});
    const FileTexts theirs = desk.files();
    CHECK_THAT(errors_among(desk.project->save()), ContainsSubstring("changed outside"));
    CHECK(desk.files() == theirs);
    CHECK(desk.project->clashes().contains(poison_key));

    desk.project->resolve_clashes({poison_key}, keep);
    desk.save();
    desk.reopen();
    CHECK(desk.at("/effects/poison/period") == (keep == Project::Keep::Mine ? "2" : "3"));
}

TEST_CASE("a change that keeps a file's size and time is not overwritten either", "[outside]") {
    Desk desk;
    const auto file = desk.root / "effects/poison.json";
    const auto written = std::filesystem::last_write_time(file);
    desk.set("/effects/poison/period", 2);
    change_outside(desk, {SetValue{"/effects/poison/period", 3}});
    std::filesystem::last_write_time(file, written);
    CHECK(has_errors(desk.project->save()));
}

TEST_CASE("a file that breaks outside keeps its last content, and is not saved over", "[outside]") {
    Desk desk;
    const std::string good = desk.file("effects/poison.json");
    desk.set("/effects/poison/period", 2);
    put_file(desk.root / "effects/poison.json", "<<<<<<< HEAD");
    CHECK(desk.project->take_outside_changes(list_files(desk.root)));
    CHECK_THAT(errors_among(desk.project->file_problems()), ContainsSubstring("merge conflict"));
    CHECK_THAT(errors_among(desk.project->save()), ContainsSubstring("left untouched"));

    put_file(desk.root / "effects/poison.json", good);
    desk.save();
    CHECK_THAT(desk.file("effects/poison.json"), ContainsSubstring("\"period\": 2"));
}

TEST_CASE("a project whose folder vanishes stays open", "[outside]") {
    Desk desk;
    std::filesystem::remove_all(desk.root);
    CHECK(desk.project->take_outside_changes());
    CHECK(desk.at("/effects/poison/period") == "1");
    CHECK_THAT(errors_among(desk.project->file_problems()), ContainsSubstring("moved or deleted"));
}

TEST_CASE("a clash ends by itself when the file goes back to what was edited", "[outside]") {
    Desk desk;
    const std::string original = desk.file("effects/poison.json");
    desk.set("/effects/poison/period", 2);
    std::filesystem::remove(desk.root / "effects/poison.json");
    desk.project->take_outside_changes();
    put_file(desk.root / "effects/poison.json", "{}");
    desk.project->take_outside_changes();
    CHECK(desk.project->clashes().contains(poison_key));
    put_file(desk.root / "effects/poison.json", original);
    desk.save();
    CHECK_THAT(desk.file("effects/poison.json"), ContainsSubstring("\"period\": 2"));
}

TEST_CASE("unsaved edits outlast a visit to a branch that has them too, unless they are saved there", "[outside]") {
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    const auto switch_to = [&](std::vector<Edit> branch) {
        change_outside(desk, std::move(branch));
        desk.project->take_outside_changes();
    };
    const std::vector<Edit> edits{SetValue{"/effects/poison/period", 2}, SetValue{"/actors/elf", Json::object()}};
    desk.edit(edits);
    switch_to(edits);
    CHECK(!desk.project->is_dirty());
    const bool saves_there = GENERATE(false, true);
    if (saves_there) desk.set("/skills/stab/cooldown", 99);
    desk.save();

    switch_to({SetValue{"/effects/poison/period", 1}, RemoveValue{"/actors/elf"}});
    CHECK(desk.at("/effects/poison/period") == (saves_there ? "1" : "2"));
    CHECK(desk.project->unsaved().size() == (saves_there ? 0 : 2));
    CHECK(desk.project->clashes().empty());
}

TEST_CASE("a folder that cannot be listed is not taken for deleted", "[outside]") {
    Desk desk;
    std::filesystem::remove_all(desk.root / "effects");
    put_file(desk.root / "effects", "no folder");
    CHECK(desk.project->take_outside_changes());
    CHECK(desk.at("/effects/poison/period") == "1");
    CHECK_THAT(errors_among(desk.project->file_problems()), ContainsSubstring("effects: error: cannot list"));
}

TEST_CASE("unsaved work is found by any spelling of the path, in any encoding", "[journal]") {
    const std::string name = GENERATE("game.json", "\xD3\xCE\xCF\xB7 in GBK");
    Desk desk(starter_project(), name);
    const ScratchFolder state;
    desk.set("/effects/poison/period", 2);
    Journal(state.path(), *desk.project).update();
    desk.root = desk.root.parent_path() / "." / desk.root.filename();
    desk.reopen();
    Problems problems;
    CHECK(Journal(state.path(), *desk.project).recover(problems));
}

TEST_CASE("unsaved work outlives its editor, and is lost no later than one interval", "[journal]") {
    Desk desk;
    const ScratchFolder state;
    Problems problems;
    {
        Journal journal(state / "journals", *desk.project);
        const Journal::Clock::time_point start;
        desk.edit({RemoveValue{"/scenarios/duel"}, Create{Referent::Area, "wide", json_of(R"({"radius": 4})"), "big"}});
        journal.update(start);
        journal.wait();
        desk.set("/effects/poison/period", 2);
        journal.update(start + Journal::interval / 2);
        CHECK(journal.is_behind());
        journal.update(start + Journal::interval);
        journal.wait();
        CHECK(!journal.is_behind());

        auto second_editor = Project::open(desk.root, problems);
        CHECK(!Journal(state / "journals", *second_editor).recover(problems));
    }
    desk.reopen();
    Journal journal(state / "journals", *desk.project);
    REQUIRE(journal.recover(problems));
    CHECK(desk.at("/effects/poison/period") == "2");
    CHECK(desk.at("/scenarios/duel").empty());
    CHECK(desk.project->folder_of({AssetKind::Area, "wide"}) == "big");
    CHECK(desk.project->clashes().empty());

    desk.save();
    journal.update();
    CHECK(files_in(state.path()).empty());
}

TEST_CASE("recovered edits to a file that has changed since are a clash", "[journal]") {
    Desk desk;
    const ScratchFolder state;
    desk.set("/effects/poison/period", 2);
    Journal(state.path(), *desk.project).update();
    change_outside(desk, {SetValue{"/effects/poison/duration", 9}});
    for (int crashes = 0; crashes < 2; ++crashes) {
        desk.reopen();
        Problems problems;
        Journal journal(state.path(), *desk.project);
        CHECK(journal.recover(problems));
        journal.update();
        journal.wait();
        CHECK(desk.project->clashes().contains(poison_key));
    }
}

TEST_CASE("discarded work does not come back", "[journal]") {
    Desk desk;
    const ScratchFolder state;
    Journal journal(state.path(), *desk.project);
    desk.set("/effects/poison/period", 2);
    journal.update();
    journal.discard();
    journal.update(Journal::Clock::now() + 2 * Journal::interval);
    CHECK(files_in(state.path()).empty());
}
