#include "runtime/content/formula_help.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "tests/runtime/content/compiling.hpp"

namespace spellbench::testing {
namespace {

using Names = std::vector<std::string>;

Assets half_made_project() {
    return assets_of(R"(
        "curves": {"growth": {"keys": [[1, 1]]}},
        "effects": {"burn": {"duration_policy": "infinite", "chance": "caller.luck", "oops": 1,
                             "modifiers": [{"attribute": "attack"}]},
                    "summon": {"on_apply": [{"do": "spawn", "actor": {"id": "imp"}}]}},
        "scenarios": {"duel": {"duration": 1, "actors": [{"id": "orc"}], "expect": [{"value": "1 +"}],
                               "procedure": {"entrance": "a", "data": {"wave": 0}, "states": [{"id": "a"}]}}})");
}

Names offered(std::string_view pointer, std::string_view text) {
    Names names;
    for (const auto& choice : complete_formula(half_made_project(), pointer, text, text.size()).choices) {
        names.push_back(choice.name);
    }
    return names;
}

constexpr std::string_view in_magnitude = "/effects/burn/modifiers/0/magnitude";
constexpr std::string_view in_check = "/scenarios/duel/expect/0/value";

TEST_CASE("a formula is checked in the scope of its field, written or not, whatever else is broken") {
    const Assets assets = half_made_project();
    CHECK(check_formula(assets, in_magnitude, "growth(level) + stacks_of(target, 'summon') + caller.new").empty());
    CHECK(check_formula(assets, in_check, "orc.mana + imp.mana + data.wave").empty());
    CHECK(check_formula(assets, "/attributes/mana/max", "attack * level").empty());
    CHECK(check_formula(assets, in_magnitude, "stacks * roll(1, 6)").at(0).column == 9);
    CHECK(check_formula(assets, "/effects/burn/period", "0").size() == 1);

    const auto errors = check_formula(assets, in_magnitude, "time + remaining(target, 'sumon')");
    REQUIRE(errors.size() == 2);
    CHECK(errors[0].message == "there is no 'time' in an effect");
    CHECK(errors[1].message == "unknown effect 'sumon'; did you mean 'summon'?");
}

TEST_CASE("completion offers the kind of name that the caret calls for") {
    CHECK(offered(in_magnitude, "source.") == Names{"attack", "carry", "health", "mana", "max_health"});
    CHECK(offered(in_magnitude, "1 + target.HEA") == Names{"health", "max_health"});
    CHECK(offered(in_magnitude, "has_tag(") == Names{"source", "target", "summoner"});
    CHECK(offered(in_magnitude, "has_tag(target, 'state.") == Names{"state.stun", "state.wet"});
    CHECK(offered(in_magnitude, "stacks_of(target, '") == Names{"burn", "summon"});
    CHECK(offered(in_magnitude, "caller.") == Names{"luck"});
    CHECK(offered(in_magnitude, "gro") == Names{"growth"});
    CHECK(offered(in_magnitude, "12").empty());
    CHECK(offered(in_check, "data.") == Names{"wave"});
}

TEST_CASE("completion offers only what the field may read") {
    CHECK(offered(in_magnitude, "ro") == Names{"round", "roll", "growth"});
    CHECK(offered(in_check, "or") == Names{"orc", "floor"});
    CHECK(offered(in_check, "rol").empty());
    CHECK(offered("/attributes/mana/max", "ma") == Names{"mana", "max_health", "max"});
}

TEST_CASE("a completion replaces the part of the name before the caret") {
    CHECK(complete_formula(half_made_project(), in_magnitude, "2 * source.at + 1", 13).replaced == TextSpan{11, 13});
}

}  // namespace
}  // namespace spellbench::testing
