#include "editor/analysis/balance/diff.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "editor/analysis/balance/diff_report.hpp"
#include "tests/editor/balance/asking.hpp"

namespace spellbench::balance {
namespace {

using namespace testing;

Diff diff_after(std::string_view bundle, const std::vector<SetValue>& edits) {
    const Assets before = content_of(bundle), after = content_of(bundle, edits);
    return diff({before, batch_of(before, 1).database}, {after, batch_of(after, 1).database}, {}, default_diff_runs,
                on_threads());
}

Shift shift_in(const Diff& diff, std::string_view metric) {
    const std::vector<MetricShift>& shifts = diff.scenarios.at(0).shifts;
    const auto found = std::ranges::find(shifts, metric, &MetricShift::metric);
    REQUIRE(found != shifts.end());
    return found->shift;
}

}  // namespace

TEST_CASE("a nerf that is none is told in one line", "[diff]") {
    const Diff found = diff_after(one_burn, {{"/effects/burn/damage/amount", 5}, {"/effects/burn/period", 0.5_n}});
    CHECK(found.headline(found.assets.at(0)) == "burn: 8 → 5 per tick, period 1 → 0.5; total damage 48 → 60 (+25%)");
    CHECK(shift_in(found, "orc.health").after == 940);
}

TEST_CASE("writing a default, or a number another way, is no difference", "[diff]") {
    CHECK(diff_after(one_burn, {{"/effects/burn/chance", 1}, {"/effects/burn/period", Json::from_digits("1.00")}})
              .assets.empty());
}

TEST_CASE("defaults, list items and declarations are named", "[diff]") {
    const Diff found = diff_after(one_burn, {{"/tags/fire", ""},
                                             {"/effects/burn/tags/0", "fire"},
                                             {"/effects/burn/chance", 0.5_n},
                                             {"/scenarios/fight/actors/1/attributes/luck", 3},
                                             {"/attributes/health/default", 900}});
    std::vector<std::string> told;
    told.reserve(found.assets.size());
    for (const AssetChange& change : found.assets) told.push_back(change.pointer() + ' ' + change.words);
    CHECK(told == std::vector<std::string>{"/effects/burn chance 1 → 0.5, tags gains fire",
                                           "/scenarios/fight actors orc attributes luck none → 3",
                                           "/attributes/health default 1000 → 900", "/tags/fire added"});
}

TEST_CASE("other dice with the same odds are within noise, and one percent more damage is not", "[diff]") {
    const std::string amount = "/scenarios/fight/script/0/amount";
    CHECK(shift_in(diff_after(long_fight, {{amount, "1000 - roll(450, 550)"}}), "end").within_noise);
    const Shift stronger = shift_in(diff_after(long_fight, {{amount, "roll(450, 550) * 1.01"}}), "end");
    CHECK(!stronger.within_noise);
    CHECK(is_near(stronger.after - stronger.before, 44.8 / 1.01 - 44.8, 0.06));
}

TEST_CASE("a designer's text stays text in Markdown", "[diff]") {
    const auto lines = markdown_lines(diff_after(one_burn, {{"/effects/burn/name", "<b>*hot*_ [a_b] 2 * 3"}}));
    CHECK(lines.at(4) == R"(- burn: name none → \<b>\*hot\*\_ \[a_b] 2 * 3)");
}

}  // namespace spellbench::balance
