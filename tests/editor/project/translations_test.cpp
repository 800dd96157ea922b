#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/export.hpp"
#include "editor/project/references.hpp"
#include "editor/project/translations.hpp"
#include "tests/editor/project/translated_project.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

TranslationState state_in_german(const ProjectFixture& fixture, const std::string& skill, std::string_view field) {
    return translated_text(fixture.project->assets(), "de", {AssetKind::Skill, skill}, field).state();
}

}  // namespace

TEST_CASE("a language is a file of its own, which is saved, undone and read again like any other", "[texts]") {
    ProjectFixture fixture(translated_project());
    const FileTexts before = fixture.files();
    CHECK_THAT(fixture.file("texts/de.json"), ContainsSubstring("Blitz"));
    fixture.set("/texts/de/skills/bolt/name", "Strahl");
    fixture.edit({Create{Referent::Language, "pt-BR", Json::object()}});
    fixture.save();
    CHECK_THAT(fixture.file("texts/de.json"), ContainsSubstring("Strahl"));
    CHECK(fixture.file("texts/pt-BR.json") == "{}\n");
    fixture.project->undo();
    fixture.project->undo();
    fixture.save();
    CHECK(fixture.files() == before);

    change_outside(fixture, {SetValue{"/texts/de/effects/burn/name", "Brand"}});
    CHECK(fixture.project->take_outside_changes());
    CHECK(fixture.at("/texts/de/effects/burn/name") == R"("Brand")");
}

TEST_CASE("a project that is one bundle saves a change to nothing but a translation", "[texts]") {
    ProjectFixture fixture(translated_project(), "game.json");
    fixture.set("/texts/de/skills/bolt/name", "Strahl");
    fixture.save();
    fixture.reopen();
    CHECK(fixture.at("/texts/de/skills/bolt/name") == R"("Strahl")");
}

TEST_CASE("a rename reaches into descriptions and translations, and outdates none", "[texts][rename]") {
    ProjectFixture fixture(translated_project());
    fixture.set("/effects/burn/description", "{{power}} {source.power + remaining(target, 'burn'):1} power");
    fixture.edit({Rename{Referent::Effect, "burn", "scorch"}, Rename{Referent::Attribute, "mana", "法力"},
                  Rename{Referent::Attribute, "power", "might"}, Rename{Referent::Skill, "bolt", "ray"}});
    CHECK(fixture.errors().empty());
    CHECK(fixture.at("/skills/ray/description") == R"("burn: {scorch.duration} s, {cost.法力} mana.")");
    CHECK(fixture.at("/effects/scorch/description") ==
          R"("{{power}} {source.might + remaining(target, 'scorch'):1} power")");
    CHECK(fixture.at("/texts/de/skills/ray/description") == R"("{cost.法力} Mana, {scorch.duration} s.")");
    CHECK(state_in_german(fixture, "ray", "description") == TranslationState::Current);
}

TEST_CASE("a rename keeps a description's field words apart from names that look like them", "[texts][rename]") {
    ProjectFixture fixture(translated_project());
    fixture.set("/skills/bolt/description", "{damage.fire} {burn.duration}");
    fixture.edit({Rename{Referent::DamageType, "fire", "heat"}, Rename{Referent::Effect, "burn", "cost"}});
    CHECK(fixture.at("/skills/bolt/description") == R"("{damage.heat} {'cost'.duration}")");
    fixture.edit({Rename{Referent::Effect, "cost", "1001"}});
    CHECK(fixture.at("/skills/bolt/description") == R"("{damage.heat} {'1001'.duration}")");
    CHECK(fixture.errors().empty());
}

TEST_CASE("an asset's translations are no use of it, and are copied and deleted with it", "[texts]") {
    ProjectFixture fixture(translated_project());
    CHECK(find_uses(fixture.project->assets(), Referent::Skill, "bolt").empty());
    CHECK(find_uses(fixture.project->assets(), Referent::Effect, "burn").size() == 3);
    fixture.edit({Duplicate{Referent::Skill, "bolt", "ray"}});
    CHECK(state_in_german(fixture, "ray", "description") == TranslationState::Current);
    CHECK(state_in_german(fixture, "ray", "name") == TranslationState::Missing);
    fixture.edit({RemoveValue{"/skills/bolt"}});
    CHECK(fixture.at("/texts/de/skills/bolt").empty());
    CHECK(fixture.errors().empty());
    fixture.project->undo();
    CHECK(fixture.at("/texts/de/skills/bolt/name") == R"("Blitz")");
}

TEST_CASE("a translation of something that is not there is an error in its file", "[texts]") {
    ProjectFixture fixture(translated_project());
    put_file(fixture.root / "texts/fr.json", "{\"skills\": {\n\"blot\": {\"name\": \"Trait\"}}}");
    fixture.reopen();
    CHECK(fixture.errors() == "texts/fr.json:2: error: unknown skill 'blot'; did you mean 'bolt'?\n");
}

TEST_CASE("a folder called tests is not taken for a misspelt texts", "[texts]") {
    ProjectFixture fixture(translated_project());
    put_file(fixture.root / "tests/results.json", "{}");
    fixture.reopen();
    CHECK(fixture.errors().empty());
}

TEST_CASE("a game's bundle has the descriptions and translations, but not what those were made from", "[texts]") {
    const Json bundle = game_bundle(translated_project(), WithScenarios::No);
    CHECK(bundle["effects"]["burn"]["description"].text() == "Lasts {duration} s.");
    CHECK(to_text(bundle["texts"]) ==
          R"({"de":{"skills":{"bolt":{"name":"Blitz","description":"{cost.mana} Mana, {burn.duration} s."}}}})");
}
