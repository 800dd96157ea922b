#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/analysis/balance/asset_changes.hpp"
#include "editor/analysis/balance/solve.hpp"
#include "tests/editor/balance/asking.hpp"

namespace spellbench::balance {
namespace {

using namespace testing;

constexpr std::string_view ranked_bolt = R"json({
  "format": 1, "attributes": {"health": {"default": 1000}},
  "skills": {"bolt": {"cooldown": [3, 2], "hits": [{"damage": {"amount": [40, 65, 95]}}]},
             "arc": {"based_on": "bolt", "hits": ["...", {"damage": {"amount": 5}}]}},
  "scenarios": {"fight": {"duration": 1, "actors": [{"id": "mage", "skills": ["arc"], "ranks": {"arc": 2}}, {"id": "orc"}],
                          "script": [{"do": "cast", "skill": "arc", "source": "mage", "target": "orc"}]}}
})json";

std::string changes_after(const std::vector<SetValue>& edits) {
    std::string words;
    for (const AssetChange& change : asset_changes(content_of(ranked_bolt), content_of(ranked_bolt, edits)))
        words += change.id + ": " + change.words + '\n';
    return words;
}

}  // namespace

TEST_CASE("one rank of a list is solved for, in a base or in its heir", "[solve][ranks]") {
    const Assets assets = content_of(ranked_bolt);
    const auto solved = [&](const std::string& pointer) {
        return solve(assets, {{"fight", "damage:total"}, pointer, 0, 200}, 100, on_threads()).point.value;
    };
    CHECK(solved("/skills/bolt/hits/0/damage/amount/1") == 95);
    CHECK(solved("/skills/arc/hits/0/damage/amount/1") == 95);
    CHECK(solved("/skills/arc/hits/1/damage/amount") == 35);
    CHECK(Tunable::all_at(assets, "/skills/arc/cooldown") ==
          std::vector<std::string>{"/skills/arc/cooldown/0", "/skills/arc/cooldown/1"});
    CHECK(Tunable(assets, "/skills/arc/cooldown/1").range().min == 0);
    CHECK_THAT(refusal_to([&] { solved("/skills/arc/cooldown"); }),
               Catch::Matchers::ContainsSubstring("/skills/arc/cooldown/0 for rank 1"));
    CHECK_FALSE(refusal_to([&] { solved("/skills/arc/cooldown/2"); }).empty());
}

TEST_CASE("a diff spells ranks with slashes, and names the heirs that a change reaches", "[diff][based_on]") {
    CHECK(changes_after({{"/skills/bolt/cooldown/1", 1}}) ==
          "arc: through bolt: cooldown 3/2 → 3/1\nbolt: cooldown 3/2 → 3/1\n");
    CHECK(changes_after({{"/skills/arc/cooldown", 0}}) == "arc: cooldown 3/2 → 0\n");
    CHECK(changes_after({{"/skills/arc/hits/1/damage",
                          Json::list({Json::object({{"amount", 5}}), Json::object({{"amount", 1}})})}}) ==
          "arc: hits 2 damage gains {\"amount\":1}\n");
}

}  // namespace spellbench::balance
