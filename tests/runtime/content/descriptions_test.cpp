#include <catch2/catch_test_macros.hpp>

#include "runtime/content/valid_part.hpp"
#include "runtime/core/text.hpp"
#include "tests/runtime/content/compiling.hpp"

namespace spellbench::testing {
namespace {

std::string content_with(std::string_view description, std::string_view more = "") {
    return concat(
        R"("effects": {"chill": {}, "burn": {"duration_policy": "infinite", "period": 1, "values": {"slow": 1},
                                                       "damage": {"amount": 1}}},
        "skills": {"s": {"cost": {"mana": 1, "health": 1}, "hits": [{"effects": ["burn"]}], "description": ")",
        description, "\"}}", more);
}

void check_mistake(std::string_view description, int column, std::string_view message) {
    INFO(description);
    const std::string errors = errors_in(content_with(description));
    CHECK_THAT(errors,
               ContainsSubstring(concat("/skills/s/description: in 'description' at column ", column, ": ", message)));
    CHECK(errors.find("in 'description'") == errors.rfind("in 'description'"));
}

}  // namespace

TEST_CASE("a mistake in a description's braces or format is an error at its column", "[descriptions]") {
    check_mistake("火球 {cooldown and more", 4, "this { has no }");
    check_mistake("{cooldown {rank}", 1, "this { has no }");
    check_mistake("a {cooldown:x}", 12, "unknown format");
    check_mistake("a {cooldown:7}", 12, "unknown format");
    check_mistake("a {cooldown:}", 12, "unknown format");
    check_mistake("a {}", 4, "");
    check_mistake(std::string(16'385, 'a'), 1, "a description is limited to 16384 bytes");
    check_mistake('{' + std::string(4097, '1') + '}', 1, "a formula is limited to 4096 bytes");
    CHECK(errors_in(content_with(std::string(16'384, 'a'))).empty());
}

TEST_CASE("a mistake in a description's formula is an error at its column, after field words too", "[descriptions]") {
    check_mistake("a {cooldwn}", 4, "unknown name 'cooldwn'; did you mean 'cooldown'?");
    check_mistake("{rank + cost.mana * source.atack}", 28, "unknown attribute 'atack'; did you mean 'attack'?");
    check_mistake("{attack}", 2, "say whose 'attack': source.attack");
    check_mistake("{value.x}", 8, "its 'values' has no 'x'");
}

TEST_CASE("a word for a number that the asset lacks is an error", "[descriptions]") {
    check_mistake("{range}", 2, "the skill has no range");
    check_mistake("{jumps}", 2, "the skill has no bounce");
    check_mistake("{damage}", 2, "the skill has no damage; did you mean burn.damage?");
    check_mistake("{burn.damage.fir}", 2, "unknown damage type 'fir'");
    check_mistake("{cost}", 2, "the skill has several costs");
    check_mistake("{cost.attack}", 2, "the skill costs no 'attack'");
    check_mistake("{effect_duration}", 2, "it applies no effect that has a duration");
    check_mistake("{burn.duration}", 2, "the effect 'burn' has no duration");
    check_mistake("{bunr.duration}", 2, "unknown effect 'bunr'; did you mean 'burn'?");
    check_mistake("{chill.rank}", 2, "it never applies 'chill'");
    check_mistake("{burn.perod}", 7, "the effect 'burn' has no number 'perod'; did you mean 'period'?");
    check_mistake("{burn.slow}", 7, "the effect 'burn' has no number 'slow'; write burn.value.slow");
    check_mistake("{burn.value.slwo}", 2, "the 'values' of 'burn' has no 'slwo'; did you mean 'slow'?");
    CHECK_THAT(errors_in(R"("actors": {"a": {"description": "{cooldown}"}})"),
               ContainsSubstring("an actor has no 'cooldown'"));
}

TEST_CASE("a translation is checked in the scope of its asset", "[descriptions]") {
    CHECK_THAT(
        errors_in(content_with("", R"(, "texts": {"de": {"skills": {"s": {"description": "{range}"}}}})")),
        ContainsSubstring("/texts/de/skills/s/description: in 'description' at column 2: the skill has no range"));
}

TEST_CASE("an icon is a path within the project", "[descriptions]") {
    for (const std::string_view path : {"/etc/a.png", "../a.png", "C:/a.png", R"(icons\\a.png)"})
        CHECK_THAT(errors_in(concat(R"("effects": {"e": {"icon": ")", path, "\"}}")),
                   ContainsSubstring("within the project"));
    CHECK(errors_in(R"("effects": {"e": {"icon": "图标/a..b.png"}})").empty());
}

TEST_CASE("texts do not change the content hash, and content without them holds none", "[descriptions]") {
    const auto plain = compiled(R"("effects": {"e": {}}, "actors": {"a": {}})");
    const auto described = compiled(R"("effects": {"e": {"description": "{source.attack}", "icon": "e.png"}},
        "actors": {"a": {"description": "A"}}, "texts": {"de": {"effects": {"e": {"name": "E"}}}})");
    CHECK(described->hash == plain->hash);
    CHECK(described->effects[described->effect("e")].captures.empty());
    CHECK(plain->texts.effects.empty());
    CHECK(plain->texts.actors.empty());
}

TEST_CASE("a mistake in a text leaves nothing out of a preview", "[descriptions]") {
    Problems problems;
    const ValidPart part =
        compile_valid_part(assets_of(content_with("{", R"(, "texts": {"de": {"skills": {"gone": {}}}})")), problems);
    CHECK(has_errors(problems));
    REQUIRE(part.database);
    CHECK(part.left_out.empty());
}

}  // namespace spellbench::testing
