#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/project/project_fixture.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

struct NamedNumbers : ProjectFixture {
    NamedNumbers()
        : ProjectFixture(assets_with(R"json("attributes": {"health": {}, "speed": {}}, "tags": {"fire": "", "ice": ""},
        "shared_cooldowns": [{"tags": ["ice"], "group": "all", "time": 1}],
        "effects": {
          "burn": {"duration_policy": "infinite", "values": {"heat": 1}, "data": {"n": 0}, "modifiers": [{"attribute": "speed", "magnitude": "value.heat + data.n", "group": "all"}]},
          "talent": {"duration_policy": "infinite", "skill_modifiers": [
            {"skill": "arc", "field": "value.power", "magnitude": "data_of(owner, 'burn', 'n')"},
            {"if_tags": {"require": ["fire"]}, "field": "value.power", "magnitude": 1},
            {"skill": "frost", "field": "value.power", "magnitude": 1}]}},
        "skills": {
          "bolt": {"description": "{value.power} and {burn.value.heat}", "tags": ["fire"], "values": {"power": [1, 2], "twice": "value.power + value.power"},
                   "data": {"n": 0}, "recast": {"skill": "again", "window": 1}, "hits": [{"effects": ["burn"]}], "shared_cooldown": {"group": "all", "time": 2}},
          "arc": {"based_on": "bolt", "values": {"power": 5, "own": 1}, "range": "value.power"},
          "again": {"data": {"n": 0}, "on_cast": [{"do": "set_data", "key": "n", "value": "data.n + 1"}]},
          "frost": {"tags": ["ice"], "values": {"power": 1}, "data": {"n": 0}, "range": "value.power + data.n"}},
        "texts": {"de": {"skills": {"bolt": {"description": "{burn.value.heat} und {value.power}"}, "frost": {"description": "{value.power}"}}}})json")) {
        REQUIRE(errors().empty());
    }
};

}  // namespace

TEST_CASE_METHOD(NamedNumbers, "a value is renamed in its base and heirs, skill modifiers and texts", "[rename]") {
    edit({RenameLocal{"/skills/arc/values/power", "might"}, RenameLocal{"/effects/burn/values/heat", "h"}});
    CHECK(at("/skills/bolt/values") == R"({"might":[1,2],"twice":"value.might + value.might"})");
    CHECK(at("/skills/arc/range") == R"("value.might")");
    CHECK(at("/skills/bolt/description") == R"("{value.might} and {burn.value.h}")");
    CHECK(at("/texts/de/skills/bolt/description") == R"("{burn.value.h} und {value.might}")");
    CHECK(at("/effects/talent/skill_modifiers/0/field") == R"("value.might")");
    CHECK(at("/effects/talent/skill_modifiers/1/field") == R"("value.might")");
    CHECK(at("/effects/talent/skill_modifiers/2/field") == R"("value.power")");
    CHECK(at("/texts/de/skills/frost/description") == R"("{value.power}")");
    CHECK(errors().empty());
}

TEST_CASE_METHOD(NamedNumbers, "data is renamed in data_of, and in the skill that shares it by a recast", "[rename]") {
    edit({RenameLocal{"/effects/burn/data/n", "count"}, RenameLocal{"/skills/arc/data/n", "uses"}});
    CHECK(at("/effects/talent/skill_modifiers/0/magnitude") == R"json("data_of(owner, 'burn', 'count')")json");
    CHECK(at("/effects/burn/modifiers/0/magnitude") == R"("value.heat + data.count")");
    CHECK(at("/skills/again/on_cast/0") == R"({"do":"set_data","key":"uses","value":"data.uses + 1"})");
    CHECK(at("/skills/frost/data") == R"({"n":0})");
    CHECK(errors().empty());
}

TEST_CASE_METHOD(NamedNumbers, "a rename that would change a result is refused", "[rename]") {
    CHECK_THAT(refusal_of({RenameLocal{"/skills/bolt/values/twice", "own"}}),
               ContainsSubstring("'arc' already has 'own'"));
    CHECK_THAT(refusal_of({RenameLocal{"/skills/bolt/values/twice", "a b"}}), ContainsSubstring("not a valid id"));
    set("/skills/frost/tags/-", "fire");
    CHECK_THAT(refusal_of({RenameLocal{"/skills/bolt/values/power", "might"}}),
               ContainsSubstring("effects/talent/skill_modifiers/1 also changes"));
    set("/skills/again/shared_cooldown", json_of(R"({"group": "potions", "time": 1})"));
    CHECK_THAT(refusal_of({RenameLocal{"/shared_cooldowns/0/group", "potions"}}), ContainsSubstring("already exists"));
}

TEST_CASE_METHOD(NamedNumbers, "a group of cooldowns is renamed apart from one of modifiers", "[rename]") {
    edit({RenameLocal{"/skills/arc/shared_cooldown/group", "global"}});
    CHECK(at("/shared_cooldowns/0/group") == R"("global")");
    CHECK(at("/skills/bolt/shared_cooldown/group") == R"("global")");
    CHECK(at("/effects/burn/modifiers/0/group") == R"("all")");
}

}  // namespace spellbench::testing
