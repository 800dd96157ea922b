#include "editor/panels/inspector/magnitude.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace spellbench {

TEST_CASE("a formula shows in the simplest view that says the same", "[magnitude]") {
    CHECK(read_magnitude("-4") == Magnitude(Number(-4)));
    CHECK(read_magnitude("2 * fire(level)") == Magnitude(CurveMagnitude{"fire", 2}));
    CHECK(read_magnitude("caller.charge") == Magnitude(CallerMagnitude{"charge"}));
    CHECK(read_magnitude("300 + source.attack * 0.4") ==
          Magnitude(AttributeMagnitude{.attribute = "attack", .coefficient = 0.4_n, .after = 300}));
    CHECK(read_magnitude("live(target.armour) - 5") ==
          Magnitude(AttributeMagnitude{.actor = "target", .attribute = "armour", .live = true, .after = -5}));
}

TEST_CASE("a formula that no simple view can say stays a formula", "[magnitude]") {
    const std::string formula =
        GENERATE("5 - source.attack", "source.attack / 2", "fire(stacks)", "floor(level)", "fire(level) + 1",
                 "source.attack * target.armour", "owner.attack", "source.attack *", "");
    CHECK(read_magnitude(formula) == Magnitude(formula));
}

TEST_CASE("every part of an attribute-backed magnitude reads back as it was set", "[magnitude]") {
    const AttributeMagnitude backed{.attribute = "攻击",
                                    .live = GENERATE(false, true),
                                    .base = GENERATE(false, true),
                                    .curve = GENERATE("", "falloff"),
                                    .coefficient = GENERATE(1, -2),
                                    .before = GENERATE(0, -3),
                                    .after = GENERATE(0, 7)};
    CHECK(read_magnitude(write_magnitude(backed)) == Magnitude(backed));
}

TEST_CASE("what is typed becomes a number only if it is one", "[magnitude]") {
    CHECK(number_or_text("1.") == Json(1));
    CHECK(number_or_text(" １２ ") == Json(12));
    CHECK(number_or_text("1,5") == Json(1.5_n));
    CHECK(number_or_text("1,500") == Json("1,500"));
    CHECK(number_or_text("50%") == Json("50%"));
}

}  // namespace spellbench
