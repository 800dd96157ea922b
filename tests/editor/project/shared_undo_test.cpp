// Undo and redo in a project that other people change too.
#include "editor/project/journal.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;

namespace {

constexpr const char *shared_period = "/effects/poison/period", *shared_duration = "/effects/poison/duration";

void teammate_makes(Desk& desk, std::vector<Edit> edits) {
    change_outside(desk, std::move(edits));
    REQUIRE(desk.project->take_outside_changes());
}

void undo_everything(Desk& desk) {
    while (desk.project->next_undo()) desk.project->undo();
}

}  // namespace

TEST_CASE("undo takes back my edit, and leaves a teammate's changes and files", "[undo]") {
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    desk.set(shared_period, 2);
    teammate_makes(desk, {SetValue{"/skills/stab/cooldown", 99}, SetValue{"/actors/elf", Json::object()},
                          RemoveValue{"/scenarios/duel"}});
    const FileTexts theirs = desk.files();
    desk.project->undo();
    CHECK(desk.at(shared_period) == "1");
    CHECK(!desk.project->next_undo());
    desk.save();
    CHECK(desk.files() == theirs);
}

TEST_CASE("undo and redo leave a teammate's change to another field of the same asset", "[undo]") {
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    desk.set(shared_period, 2);
    desk.set(shared_period, 3);
    desk.project->undo();
    desk.save();
    teammate_makes(desk, {SetValue{shared_duration, 9}});
    desk.project->redo();
    CHECK(desk.at(shared_period) + desk.at(shared_duration) == "39");
    undo_everything(desk);
    desk.save();
    desk.reopen();
    CHECK(desk.at(shared_period) + desk.at(shared_duration) == "19");
}

TEST_CASE("a value that a teammate has set since is theirs, even if I once had it too", "[undo]") {
    Desk desk;
    desk.edit({SetValue{shared_period, 2}, SetValue{"/skills/stab/cooldown", 7}});
    desk.set(shared_period, 3);
    desk.save();
    const int theirs = GENERATE(1, 2, 4);
    teammate_makes(desk, {SetValue{shared_period, theirs}});
    while (desk.project->next_undo()) {
        desk.project->undo();
        CHECK(desk.at(shared_period) == std::to_string(theirs));
    }
    CHECK(desk.at("/skills/stab/cooldown") == "2");
    while (desk.project->next_redo()) {
        desk.project->redo();
        CHECK(desk.at(shared_period) == std::to_string(theirs));
    }
    CHECK(desk.at("/skills/stab/cooldown") == "7");
}

TEST_CASE("undo neither deletes what a teammate has worked on nor brings back what they deleted", "[undo]") {
    Desk desk;
    desk.edit({Create{Referent::Area, "wide", json_of(R"({"radius": 4})")}});
    desk.set("/scenarios/duel/duration", 5);
    desk.edit({RemoveValue{"/actors/orc"}});
    desk.save();
    teammate_makes(desk, {SetValue{"/areas/wide/radius", 5}, RemoveValue{"/scenarios/duel"},
                          SetValue{"/actors/orc", json_of(R"({"level": 3})")}});
    CHECK(desk.project->next_undo()->overridden_by == AssetKey{AssetKind::Actor, "orc"});
    undo_everything(desk);
    CHECK(!desk.project->is_dirty());
}

TEST_CASE("a rename is undone whole or not at all", "[undo]") {
    Desk desk;
    desk.edit({Rename{Referent::Effect, "poison", "venom"}});
    desk.save();
    SECTION("whole, beside a change to one of its users") {
        teammate_makes(desk, {SetValue{"/skills/stab/cooldown", 99}});
        desk.project->undo();
        CHECK(desk.at("/skills/stab/hits/0/effects") + desk.at("/skills/stab/cooldown") == R"(["poison"]99)");
    }
    SECTION("not at all, once a teammate has built on the new name") {
        teammate_makes(desk, {GENERATE(SetValue{"/effects/venom/period", 3},
                                       SetValue{"/actors/orc/effects", Json::list({"venom"})})});
        CHECK(desk.project->next_undo()->overridden_by);
        desk.project->undo();
        CHECK(!desk.project->is_dirty());
    }
    CHECK(desk.errors().empty());
}

TEST_CASE("no undo or redo lets a save pass a clash unasked", "[undo]") {
    Desk desk;
    const ScratchFolder state;
    desk.set(shared_period, 2);
    Journal(state.path(), *desk.project).update();
    teammate_makes(desk, {SetValue{shared_duration, 9}});
    const AssetKey poison{AssetKind::Effect, "poison"};
    SECTION("after taking theirs") {
        desk.project->resolve_clashes({poison}, Project::Keep::Theirs);
        desk.project->undo();
        CHECK(desk.at(shared_period) == "2");
        CHECK(has_errors(desk.project->save()));
        desk.project->redo();
        CHECK(desk.project->clashes().empty());
    }
    SECTION("after keeping mine") {
        desk.project->resolve_clashes({poison}, Project::Keep::Mine);
        desk.project->undo();
        desk.save();
    }
    SECTION("after a recovery") {
        desk.reopen();
        Problems problems;
        Journal(state.path(), *desk.project).recover(problems);
        desk.project->undo();
        desk.project->redo();
        CHECK(has_errors(desk.project->save()));
    }
    desk.reopen();
    CHECK(desk.at(shared_duration) == "9");
}

TEST_CASE("a rename made outside is announced like one made here", "[outside]") {
    Desk desk(starter_project(), GENERATE("game", "game.json"));
    const Rename rename =
        GENERATE(Rename{Referent::Effect, "poison", "venom"}, Rename{Referent::Scenario, "duel", "bout"},
                 Rename{Referent::Attribute, "attack", "power"}, Rename{Referent::Tag, "debuff.poison", "debuff.venom"},
                 Rename{Referent::DamageType, "physical", "blunt"});
    teammate_makes(desk, {rename});
    REQUIRE(desk.project->renamings().size() == 1);
    const Renaming& found = desk.project->renamings().front();
    CHECK(std::tie(found.kind, found.id, found.new_id) == std::tie(rename.kind, rename.id, rename.new_id));
}

TEST_CASE("so is a new id for a scenario's actor, but not a deletion beside a new asset", "[outside]") {
    Desk desk;
    teammate_makes(desk, {RenameLocal{"/scenarios/duel/actors/1/id", "boss"}, RemoveValue{"/skills/stab"},
                          SetValue{"/skills/kick", Json::object()}});
    REQUIRE(desk.project->renamings().size() == 1);
    const Renaming& found = desk.project->renamings().front();
    CHECK(found.scope + ' ' + found.id + ' ' + found.new_id == "/scenarios/duel orc boss");
}
