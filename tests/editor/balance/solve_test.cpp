#include "editor/analysis/balance/solve.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/analysis/balance/worth.hpp"
#include "tests/editor/balance/asking.hpp"

namespace spellbench::balance {
namespace {

using namespace testing;
using Catch::Matchers::ContainsSubstring;

Variation burn_amount(Number from, Number to, const std::string& metric = "damage:total") {
    return {{"fight", metric}, "/effects/burn/damage/amount", from, to};
}

}  // namespace

TEST_CASE("a sweep measures even steps from end to end", "[solve]") {
    const std::vector<SweepPoint> points = sweep(content_of(one_burn), burn_amount(10, 0), 5, on_threads());
    REQUIRE(points.size() == 5);
    for (std::size_t i = 0; i < points.size(); ++i) {
        CHECK(points[i].value == 2.5_n * i);
        CHECK(points[i].metric == 15 * i);
    }
}

TEST_CASE("a number that must be whole is tried only whole", "[solve]") {
    const Variation stacks{{"fight", "damage:total"}, "/scenarios/fight/script/0/stacks", 1, 4};
    const Assets assets = content_of(one_burn, {{"/effects/burn/stacking/limit", 9}});
    CHECK(sweep(assets, stacks, 21, on_threads()).size() == 4);
    const Solution solution = solve(assets, stacks, 100, on_threads());
    CHECK(solution.fit == Solution::Fit::Nearest);
    CHECK(solution.point.value == 2);
    CHECK(solution_text(solution, stacks, 100) == "2 gives 96, the nearest: the metric jumps over 100");
}

TEST_CASE("solving finds the exact value, also where the metric falls or turns round", "[solve]") {
    const Assets assets = content_of(one_burn);
    CHECK(solve(assets, burn_amount(0, 100), 74.07_n, on_threads()).point.value == 12.345_n);
    CHECK(solve(assets, burn_amount(0, 100, "orc.health"), 700, on_threads()).point.value == 50);
    CHECK(solve(assets, burn_amount(0, 100, "abs(orc.health - 700)"), 66, on_threads()).point.value == 39);
}

TEST_CASE("the health for a median of 45 s lies well inside the stretch that gives it", "[solve]") {
    // The 90th blow is the median one for health between the medians of 89 and 90 blows: 55,610 to 56,235.
    const Variation health{{"fight", "end", 1000}, "/scenarios/fight/actors/0/attributes/health", 10'000, 100'000};
    const Solution solution = solve(content_of(long_fight), health, 45, on_threads());
    CHECK(solution.fit == Solution::Fit::Exact);
    CHECK(is_near(solution.point.value, 55'920, 200));
}

TEST_CASE("a goal beyond the range is said to be so", "[solve]") {
    const Solution solution = solve(content_of(one_burn), burn_amount(0, 10), 100, on_threads());
    CHECK(solution.fit == Solution::Fit::OutOfReach);
    CHECK(solution_text(solution, burn_amount(0, 10), 100) ==
          "The range from 0 to 10 cannot reach 100. At best, 10 gives 60");
}

TEST_CASE("a number within a formula is varied in place", "[solve]") {
    const std::string pointer = "/effects/burn/damage/amount";
    const Assets assets = content_of(one_burn, {{pointer, "（-2） + source.power × 0.4"}});
    CHECK(Tunable::all_at(assets, pointer) == std::vector{pointer + "#1", pointer + "#2"});
    CHECK(Tunable(assets, pointer + "#1").value() == -2);
    CHECK(Tunable(assets, pointer + "#2").edit(0.75_n).value.text() == "（-2） + source.power × 0.75");
    CHECK(solve(assets, {{"fight", "damage:total"}, pointer + "#1", -10, 10}, 18, on_threads()).point.value == -5);
}

TEST_CASE("what cannot be varied or measured is refused with the cause", "[solve]") {
    const auto refusal = [](const std::string& tunable, const std::string& metric = "end") {
        return refusal_to([&] { sweep(content_of(one_burn), {{"fight", metric}, tunable, 0, 5}, 3, on_threads()); });
    };
    for (const std::string tunable :
         {"/effects/brun/period", "/effects/burn/tags", "/effects/burn", "", "period", "/effects/burn/period#1"}) {
        CHECK_THAT(refusal(tunable), ContainsSubstring("there is no number at"));
    }
    CHECK_THAT(refusal("/effects/burn/period"),
               ContainsSubstring("with /effects/burn/period at 0") && ContainsSubstring("0.001"));
    CHECK_THAT(refusal("/effects/burn/damage/amount", "1 / orc.luck"), ContainsSubstring("has no value"));
}

TEST_CASE("attributes rank by what one more than their starting base does", "[solve]") {
    const Assets assets =
        content_of(one_burn, {{"/effects/burn/damage/amount", "source.power * source.power + source.luck"},
                              {"/attributes/health/default", 9000}});
    const std::vector<Worth> ranking = rank_attributes(assets, {"fight", "damage:total", 2}, "mage", 1, on_threads());
    REQUIRE(ranking.size() == 3);
    CHECK(ranking[0].attribute == "power");
    CHECK(ranking[0].shift.after == 6 * 21 * 21);
    CHECK(ranking[1].shift.after == 6 * (20 * 20 + 1));
    CHECK(ranking[2].shift.after == ranking[2].shift.before);
}

}  // namespace spellbench::balance
