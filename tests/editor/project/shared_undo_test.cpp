// Undo and redo in a project that other people change too.
#include "editor/project/journal.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;

namespace {

constexpr const char *shared_period = "/effects/poison/period", *shared_duration = "/effects/poison/duration";

void teammate_makes(ProjectFixture& fixture, std::vector<Edit> edits) {
    change_outside(fixture, std::move(edits));
    REQUIRE(fixture.project->take_outside_changes());
}

void undo_everything(ProjectFixture& fixture) {
    while (fixture.project->next_undo()) fixture.project->undo();
}

}  // namespace

TEST_CASE("undo takes back my edit, and leaves a teammate's changes and files", "[undo]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    fixture.set(shared_period, 2);
    teammate_makes(fixture, {SetValue{"/skills/stab/cooldown", 99}, SetValue{"/actors/elf", Json::object()},
                             RemoveValue{"/scenarios/duel"}});
    const FileTexts theirs = fixture.files();
    fixture.project->undo();
    CHECK(fixture.at(shared_period) == "1");
    CHECK(!fixture.project->next_undo());
    fixture.save();
    CHECK(fixture.files() == theirs);
}

TEST_CASE("undo and redo leave a teammate's change to another field of the same asset", "[undo]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    fixture.set(shared_period, 2);
    fixture.set(shared_period, 3);
    fixture.project->undo();
    fixture.save();
    teammate_makes(fixture, {SetValue{shared_duration, 9}});
    fixture.project->redo();
    CHECK(fixture.at(shared_period) + fixture.at(shared_duration) == "39");
    undo_everything(fixture);
    fixture.save();
    fixture.reopen();
    CHECK(fixture.at(shared_period) + fixture.at(shared_duration) == "19");
}

TEST_CASE("a value that a teammate has set since is theirs, even if I once had it too", "[undo]") {
    ProjectFixture fixture;
    fixture.edit({SetValue{shared_period, 2}, SetValue{"/skills/stab/cooldown", 7}});
    fixture.set(shared_period, 3);
    fixture.save();
    const int theirs = GENERATE(1, 2, 4);
    teammate_makes(fixture, {SetValue{shared_period, theirs}});
    while (fixture.project->next_undo()) {
        fixture.project->undo();
        CHECK(fixture.at(shared_period) == std::to_string(theirs));
    }
    CHECK(fixture.at("/skills/stab/cooldown") == "2");
    while (fixture.project->next_redo()) {
        fixture.project->redo();
        CHECK(fixture.at(shared_period) == std::to_string(theirs));
    }
    CHECK(fixture.at("/skills/stab/cooldown") == "7");
}

TEST_CASE("undo neither deletes what a teammate has worked on nor brings back what they deleted", "[undo]") {
    ProjectFixture fixture;
    fixture.edit({Create{Referent::Area, "wide", json_of(R"({"radius": 4})")}});
    fixture.set("/scenarios/duel/duration", 5);
    fixture.edit({RemoveValue{"/actors/orc"}});
    fixture.save();
    teammate_makes(fixture, {SetValue{"/areas/wide/radius", 5}, RemoveValue{"/scenarios/duel"},
                             SetValue{"/actors/orc", json_of(R"({"level": 3})")}});
    CHECK(fixture.project->next_undo()->overridden_by == AssetKey{AssetKind::Actor, "orc"});
    undo_everything(fixture);
    CHECK(!fixture.project->is_dirty());
}

TEST_CASE("a rename is undone whole or not at all", "[undo]") {
    ProjectFixture fixture;
    fixture.edit({Rename{Referent::Effect, "poison", "venom"}});
    fixture.save();
    SECTION("whole, beside a change to one of its users") {
        teammate_makes(fixture, {SetValue{"/skills/stab/cooldown", 99}});
        fixture.project->undo();
        CHECK(fixture.at("/skills/stab/hits/0/effects") + fixture.at("/skills/stab/cooldown") == R"(["poison"]99)");
    }
    SECTION("not at all, once a teammate has built on the new name") {
        teammate_makes(fixture, {GENERATE(SetValue{"/effects/venom/period", 3},
                                          SetValue{"/actors/orc/effects", Json::list({"venom"})})});
        CHECK(fixture.project->next_undo()->overridden_by);
        fixture.project->undo();
        CHECK(!fixture.project->is_dirty());
    }
    CHECK(fixture.errors().empty());
}

TEST_CASE("no undo or redo lets a save pass a clash unasked", "[undo]") {
    ProjectFixture fixture;
    const ScratchFolder state;
    fixture.set(shared_period, 2);
    RecoveryJournal(state.path(), *fixture.project).update();
    teammate_makes(fixture, {SetValue{shared_duration, 9}});
    const AssetKey poison{AssetKind::Effect, "poison"};
    SECTION("after taking theirs") {
        fixture.project->resolve_clashes({poison}, Project::Keep::Theirs);
        fixture.project->undo();
        CHECK(fixture.at(shared_period) == "2");
        CHECK(has_errors(fixture.project->save()));
        fixture.project->redo();
        CHECK(fixture.project->clashes().empty());
    }
    SECTION("after keeping mine") {
        fixture.project->resolve_clashes({poison}, Project::Keep::Mine);
        fixture.project->undo();
        fixture.save();
    }
    SECTION("after a recovery") {
        fixture.reopen();
        Problems problems;
        RecoveryJournal(state.path(), *fixture.project).recover(problems);
        fixture.project->undo();
        fixture.project->redo();
        CHECK(has_errors(fixture.project->save()));
    }
    fixture.reopen();
    CHECK(fixture.at(shared_duration) == "9");
}

TEST_CASE("a rename made outside is announced like one made here", "[outside]") {
    ProjectFixture fixture(starter_project(), GENERATE("game", "game.json"));
    const Rename rename =
        GENERATE(Rename{Referent::Effect, "poison", "venom"}, Rename{Referent::Scenario, "duel", "bout"},
                 Rename{Referent::Attribute, "attack", "power"}, Rename{Referent::Tag, "debuff.poison", "debuff.venom"},
                 Rename{Referent::DamageType, "physical", "blunt"});
    teammate_makes(fixture, {rename});
    REQUIRE(fixture.project->renamings().size() == 1);
    const Renaming& found = fixture.project->renamings().front();
    CHECK(std::tie(found.kind, found.id, found.new_id) == std::tie(rename.kind, rename.id, rename.new_id));
}

TEST_CASE("so is a new id for a scenario's actor, but not a deletion beside a new asset", "[outside]") {
    ProjectFixture fixture;
    teammate_makes(fixture, {RenameLocal{"/scenarios/duel/actors/1/id", "boss"}, RemoveValue{"/skills/stab"},
                             SetValue{"/skills/kick", Json::object()}});
    REQUIRE(fixture.project->renamings().size() == 1);
    const Renaming& found = fixture.project->renamings().front();
    CHECK(found.scope + ' ' + found.id + ' ' + found.new_id == "/scenarios/duel orc boss");
}
