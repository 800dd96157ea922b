#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/checking.hpp"
#include "editor/project/naming.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a transaction is undone and redone as one", "[editing]") {
    ProjectFixture fixture;
    const Assets snapshot = fixture.project->effective_assets();
    fixture.edit({SetValue{"/effects/poison/period", 2}, RemoveValue{"/skills/stab"},
                  SetValue{"/attributes/attack/default", 7}});
    CHECK(fixture.project->unsaved().size() == 3);
    CHECK(find_value(snapshot, "/effects/poison/period")->number() == 1);

    const auto revision = fixture.project->revision();
    CHECK(fixture.project->undo().size() == 3);
    CHECK(fixture.project->revision() > revision);
    CHECK(fixture.at("/skills/stab/cooldown") == "2");
    CHECK(!fixture.project->is_dirty());
    CHECK(!fixture.project->undo_label());

    fixture.project->redo();
    CHECK(fixture.at("/effects/poison/period") == "2");
    CHECK(fixture.at("/skills/stab").empty());
}

TEST_CASE("a transaction with a bad edit changes nothing", "[editing]") {
    const auto [bad_edit, reason] = GENERATE(table<Edit, std::string>({
        {SetValue{"/effects/posion/period", 1}, "did you mean 'poison'?"},
        {SetValue{"/skills/stab/hits/5/at", 1}, "no place"},
        {SetValue{"/effects/..~1..~1escape", Json::object()}, "not a valid id"},
        {SetValue{"/effects", Json::object()}, "no place"},
        {Create{Referent::Effect, "POISON", Json::object()}, "only in case"},
        {Create{Referent::Effect, "burn", Json::object(), "../outside"}, "cannot name a folder"},
        {MoveToFolder{{AssetKind::Effect, "poison"}, std::string(300, 'a')}, "limited to 240"},
        {Create{Referent::Effect, std::string(300, 'a'), Json::object()}, "limited to 240"},
        {Create{Referent::Tag, "Debuff.burn", ""}, "only in case"},
        {MoveItem{"/skills/stab/hits/0", 1}, "no place"},
        {RemoveValue{""}, "cannot be deleted"},
    }));
    ProjectFixture fixture;
    const auto revision = fixture.project->revision();
    CHECK_THAT(fixture.refusal_of({SetValue{"/effects/poison/period", 3}, bad_edit}), ContainsSubstring(reason));
    CHECK(fixture.at("/effects/poison/period") == "1");
    CHECK(fixture.project->revision() == revision);
    CHECK(!fixture.project->undo_label());
}

TEST_CASE("one drag is one undo step, and the next drag another", "[editing]") {
    ProjectFixture fixture;
    for (const int last : {10, 20}) {
        for (int value = last - 5; value <= last; ++value)
            fixture.edit({SetValue{"/effects/poison/duration", value}}, "drag");
        fixture.project->end_gesture();
    }
    fixture.project->undo();
    CHECK(fixture.at("/effects/poison/duration") == "10");
    fixture.project->undo();
    CHECK(fixture.at("/effects/poison/duration") == "6");
    fixture.set("/effects/poison/duration", 6);
    CHECK(!fixture.project->undo_label());
    CHECK(fixture.project->redo_label());
}

TEST_CASE("items are inserted, moved and removed", "[editing]") {
    ProjectFixture fixture;
    const std::string skills = "/actors/orc/skills";
    fixture.edit({InsertItem{skills + "/0", "b"}, InsertItem{skills + "/0", "a"}, SetValue{skills + "/-", "c"},
                  MoveItem{skills + "/0", 2}, RemoveValue{skills + "/1"}});
    CHECK(fixture.at(skills) == R"(["b","a"])");
}

TEST_CASE("assets are made, copied and moved between folders", "[editing]") {
    ProjectFixture fixture;
    const AssetKey copy{AssetKind::Effect, free_id(fixture.project->assets(), Referent::Effect, "poison")};
    fixture.edit(
        {MoveToFolder{{AssetKind::Effect, "poison"}, "dots/act 1"}, Duplicate{Referent::Effect, "poison", copy.id}});
    CHECK(fixture.project->folder_of(copy) == "dots/act 1");
    CHECK(bundle_pointer_of(fixture.project->assets(), {"effects/dots/act 1/poison_2.json", 3, "/period"}) ==
          "/effects/poison_2/period");
    CHECK(!bundle_pointer_of(fixture.project->assets(), {"effects/poison.json"}));
    fixture.save();
    CHECK(fixture.file("effects/dots/act 1/poison_2.json") == fixture.file("effects/dots/act 1/poison.json"));
    CHECK(!std::filesystem::exists(fixture.root / "effects/poison.json"));
    CHECK(free_id(fixture.project->assets(), Referent::Attribute, "2nd wind") == "attribute_2nd_wind");
    CHECK(free_id(fixture.project->assets(), Referent::Skill, "Aux") == "Aux_2");
    CHECK(free_id(fixture.project->assets(), Referent::Attribute, "con") == "con");
}

TEST_CASE("fields that the policy hides are kept while editing, and neither compiled nor saved", "[editing]") {
    ProjectFixture fixture;
    fixture.set("/effects/poison/duration_policy", "instant");
    CHECK(fixture.errors().empty());
    fixture.save();
    CHECK_THAT(fixture.file("effects/poison.json"), !ContainsSubstring("period"));
    fixture.set("/effects/poison/duration_policy", "has_duration");
    fixture.save();
    CHECK_THAT(fixture.file("effects/poison.json"), ContainsSubstring("\"period\": 1"));
}
