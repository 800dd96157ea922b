#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/references.hpp"
#include "runtime/assets/declarations.hpp"
#include "runtime/core/text.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Assets tangled_project() {
    return assets_with(R"json(
      "tags": {"state.wet": "", "state.wet.soaked": "", "state.wetland": "", "kind.fire": ""},
      "attributes": {"health": {"default": "power * 10"}, "power": {"default": 5}, "power_2": {}},
      "damage_types": {"fire": {"tags": ["kind"], "stages": [{"name": "dodge", "cancel": true}]}},
      "effects": {
        "power": {"damage": {"amount": "source．power + source.power_2 * has_tag(target, ‘state.wet.soaked’) + target.power"},
                  "notes": "power", "tags": ["state.wet", "state.wetland"]},
        "dodge": {}, "parry": {}},
      "skills": {"zap": {"cost": {"power": "source.power"}, "hits": [{"effects": ["power"]}]}},
      "actors": {"boss": {"machine": {"entrance": "calm", "data": {"rage": 0}, "states": [
        {"id": "calm", "transitions": [{"to": "mad", "when": "data.rage > 1"}]},
        {"id": "mad", "on_enter": [{"do": "set_data", "key": "rage", "value": 0}]}]}}},
      "scenarios": {"fight": {"duration": 1, "actors": [{"id": "orc", "count": 2}, {"id": "boss", "from": "boss"}],
        "stop_when": "alive('orc') == 0",
        "script": [{"do": "apply", "effect": "power", "source": "boss", "target": "orc_2"}],
        "expect": [{"value": "orc_1.power + in_state(boss, 'mad')", "min": 0},
                   {"events": {"attribute": ["health", "power"], "target": "orc_1"}, "count": 0},
                   {"events": {"kind": "applied"}, "field": "effect", "list": ["power"]},
                   {"events": {"kind": "blocked", "reason": ["dodge", "parry"]}, "count": 0}]}})json");
}

}  // namespace

TEST_CASE("renaming an attribute changes its uses and no namesake", "[rename]") {
    ProjectFixture fixture(tangled_project());
    REQUIRE(fixture.errors().empty());
    fixture.edit({Rename{Referent::Attribute, "power", "法力"}});
    CHECK(fixture.errors().empty());
    CHECK(fixture.at("/attributes/health/default") == R"("法力 * 10")");
    CHECK(fixture.at("/effects/power/damage/amount") ==
          R"x("source．法力 + source.power_2 * has_tag(target, ‘state.wet.soaked’) + target.法力")x");
    CHECK(fixture.at("/effects/power/notes") == R"("power")");
    CHECK(fixture.at("/skills/zap") == R"({"cost":{"法力":"source.法力"},"hits":[{"effects":["power"]}]})");
    CHECK(fixture.at("/scenarios/fight/expect/1/events/attribute") == R"(["health","法力"])");
    CHECK(fixture.at("/scenarios/fight/expect/2/list") == R"(["power"])");
    fixture.project->undo();
    CHECK(!fixture.project->is_dirty());
}

TEST_CASE("the life attribute stays life under another name", "[rename]") {
    ProjectFixture fixture(tangled_project());
    fixture.edit({Rename{Referent::Attribute, "health", "hp"}});
    CHECK(fixture.at("/life") == R"("hp")");
}

TEST_CASE("a renamed tag takes its descendants along, and leaves a used parent declared", "[rename]") {
    ProjectFixture fixture(tangled_project());
    fixture.edit({Rename{Referent::Tag, "state.wet", "damp"}, Rename{Referent::Tag, "kind.fire", "hot"}});
    CHECK(fixture.at("/tags") == R"({"hot":"","damp":"","damp.soaked":"","state.wetland":"","kind":""})");
    CHECK(fixture.at("/effects/power/tags") == R"(["damp","state.wetland"])");
    CHECK(fixture.errors().empty());
}

TEST_CASE("a renamed effect is followed into checks, but a stage of its name is not", "[rename]") {
    ProjectFixture fixture(tangled_project());
    fixture.edit({Rename{Referent::Effect, "power", "bolt"}, Rename{Referent::Effect, "dodge", "evade"},
                  Rename{Referent::Effect, "parry", "guard"}});
    CHECK(fixture.at("/scenarios/fight/expect/2/list") == R"(["bolt"])");
    CHECK(fixture.at("/scenarios/fight/expect/3/events/reason") == R"(["dodge","guard"])");
    CHECK(fixture.errors().empty());
}

TEST_CASE("a rename that would break or miss something is refused", "[rename]") {
    ProjectFixture fixture(tangled_project());
    CHECK_THAT(fixture.refusal_of({Rename{Referent::Attribute, "power", "Health"}}), ContainsSubstring("only in case"));
    CHECK_THAT(fixture.refusal_of({Rename{Referent::Attribute, "power", "level"}}), ContainsSubstring("formulas"));
    CHECK_THAT(fixture.refusal_of({Rename{Referent::Tag, "state.wet", "kind"}}), ContainsSubstring("already exists"));
    CHECK_THAT(fixture.refusal_of({Rename{Referent::Skill, "zpa", "x"}}), ContainsSubstring("did you mean 'zap'?"));
    put_file(fixture.root / "actors/mage.json", R"({"skills": ["zap"],)");
    fixture.reopen();
    CHECK_THAT(fixture.refusal_of({Rename{Referent::Skill, "zap", "x"}}),
               ContainsSubstring("actors/mage.json may use 'zap'"));
}

TEST_CASE("a rename does not drop a field that is wrongly in a file", "[rename]") {
    ProjectFixture fixture;
    put_file(fixture.root / "effects/burn.json", R"({"tags": ["debuff"], "period": 1})");
    fixture.reopen();
    fixture.edit({Rename{Referent::Tag, "debuff", "harm"}, Rename{Referent::Effect, "burn", "blaze"}});
    fixture.save();
    CHECK_THAT(fixture.file("effects/blaze.json"), ContainsSubstring("period") && ContainsSubstring("harm"));
}

TEST_CASE("a rename within an asset does not drop a field that is wrongly in it", "[rename]") {
    const std::string pointer = GENERATE("/id", "/machine/states/0/id", "/machine/data/rage");
    ProjectFixture fixture;
    put_file(fixture.root / "effects/call.json", R"({"period": 1, "on_apply": [{"do": "spawn",
      "actor": {"id": "wolf", "machine": {"data": {"rage": 0}, "states": [{"id": "calm"}]}}}]})");
    fixture.reopen();
    fixture.edit({RenameLocal{"/effects/call/on_apply/0/actor" + pointer, "renamed"}});
    fixture.save();
    CHECK_THAT(fixture.file("effects/call.json"), ContainsSubstring("period") && ContainsSubstring("renamed"));
}

TEST_CASE("a scenario's actor, a state and a machine's data are renamed with their uses", "[rename]") {
    ProjectFixture fixture(tangled_project());
    fixture.edit({RenameLocal{"/scenarios/fight/actors/0/id", "imp"},
                  RenameLocal{"/actors/boss/machine/states/1/id", "furious"},
                  RenameLocal{"/actors/boss/machine/data/rage", "anger"}});
    CHECK(fixture.errors().empty());
    CHECK(fixture.at("/scenarios/fight/actors/0") == R"({"id":"imp","count":2,"team":"orc","former_ids":["orc"]})");
    CHECK(fixture.at("/scenarios/fight/expect/0/value") == R"x("imp_1.power + in_state(boss, 'furious')")x");
    CHECK(fixture.at("/scenarios/fight/expect/1/events/target") == R"("imp_1")");
    CHECK(fixture.at("/actors/boss/machine/states/0/transitions/0") == R"({"to":"furious","when":"data.anger > 1"})");
    CHECK_THAT(fixture.refusal_of({RenameLocal{"/scenarios/fight/actors/0/id", "boss"}}),
               ContainsSubstring("already exists"));
}

TEST_CASE("used-by lists each place once", "[references]") {
    std::vector<std::string> pointers;
    for (const Use& use : find_uses(tangled_project(), Referent::Attribute, "power")) pointers.push_back(use.pointer);
    CHECK(pointers == std::vector<std::string>{"/attributes/health/default", "/effects/power/damage/amount",
                                               "/skills/zap/cost/power", "/scenarios/fight/expect/0/value",
                                               "/scenarios/fight/expect/1/events"});
}

TEST_CASE("each conformance bundle still compiles after every name in it has changed", "[rename]") {
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/conformance")) {
        if (entry.path().extension() != ".json") continue;
        INFO(entry.path());
        Problems problems;
        auto project = Project::open(entry.path(), problems);
        const Assets original = project->assets();
        const Declarations declared(original);
        for (int kind = 0; is_project_wide(static_cast<Referent>(kind)); ++kind) {
            for (const std::string_view id : declared.names(static_cast<Referent>(kind))) {
                if (id.find('.') != std::string_view::npos) continue;
                CHECK(
                    project->apply({"Rename", {Rename{static_cast<Referent>(kind), std::string(id), concat("新", id)}}})
                        .value_or("")
                        .empty());
            }
        }
        compile_project(*project, problems);
        CHECK(errors_among(problems) == std::string());
    }
}
