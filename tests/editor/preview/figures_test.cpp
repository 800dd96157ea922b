#include "editor/preview/figures.hpp"

#include "tests/editor/preview/previewing.hpp"

namespace spellbench::testing {
namespace {

PreviewFigures figures_of_it(AssetKind kind, std::string_view members) {
    const std::string id = "it";
    return measure_figures(assets_with(members), kind, {&id, 1}, {}, {}).at(id);
}

}  // namespace

TEST_CASE("what hooks, effects and summons deal counts for the skill", "[figures]") {
    const PreviewFigures figures = figures_of_it(AssetKind::Skill, R"("tags": {"pet": ""},
      "actors": {"wolf": {"effects": ["fading"], "rotation": [{"skill": "bite"}]}},
      "skills": {"it": {"cooldown": 10, "hits": [{"damage": {"amount": 1000}, "effects": ["call"]}]},
                 "bite": {"cooldown": 1, "hits": [{"damage": {"amount": 1}}]}},
      "effects": {"call": {"on_apply": [{"do": "damage", "amount": 200}, {"do": "apply", "effect": "burn"},
                                        {"do": "spawn", "actor": {"id": "wolf", "from": "wolf"}}]},
                  "burn": {"duration_policy": "has_duration", "duration": 3, "period": 1, "on_tick": [{"do": "damage", "amount": 10}]},
                  "fading": {"duration_policy": "has_duration", "duration": 3.5, "on_expire": [{"do": "despawn"}]}})");
    CHECK(figures[PreviewFigure::TotalDamage].number == 1234);
    CHECK(figures[PreviewFigure::DamagePerSecond].number == 123.4_n);
    CHECK_FALSE(figures[PreviewFigure::TotalDamage].is_mean);
}

TEST_CASE("what the caster's passive effects deal by themselves counts for no skill", "[figures]") {
    const PreviewFigures figures =
        figures_of_it(AssetKind::Skill, R"("actors": {"imp": {"effects": ["aura"], "skills": ["it"]}},
      "skills": {"it": {"hits": [{"at": 5, "damage": {"amount": 7}}]}},
      "effects": {"aura": {"duration_policy": "infinite", "period": 1, "heal": {"amount": 1},
                           "on_tick": [{"do": "damage", "amount": 3, "area": {"radius": 5}}]}})");
    CHECK(figures[PreviewFigure::TotalDamage].number == 7);
    CHECK(figures[PreviewFigure::TotalHealing].number == 0);
}

TEST_CASE("a figure that rests on dice is a mean", "[figures]") {
    const PreviewFigures figures = figures_of_it(
        AssetKind::Skill, R"json("skills": {"it": {"hits": [{"damage": {"amount": "roll(10, 20)"}}]}})json");
    CHECK(figures[PreviewFigure::TotalDamage].is_mean);
    CHECK(abs(figures[PreviewFigure::TotalDamage].number.value() - 15) < 1);
}

TEST_CASE("an endless effect has a rate but no total", "[figures]") {
    const PreviewFigures figures =
        figures_of_it(AssetKind::Effect,
                      R"("effects": {"it": {"duration_policy": "infinite", "period": 0.5, "damage": {"amount": 4}}})");
    CHECK(figures[PreviewFigure::DamagePerSecond].number == 8);
    CHECK_FALSE(figures[PreviewFigure::TotalDamage].number);
    CHECK_FALSE(figures[PreviewFigure::Ticks].number);
}

TEST_CASE("a figure that cannot be played is missing, with the reason", "[figures]") {
    const PreviewFigures figures =
        figures_of_it(AssetKind::Effect, R"("effects": {"it": {"damage": {"amount": "1 / target.mana"}}})");
    CHECK_FALSE(figures[PreviewFigure::TotalDamage].number);
    CHECK(figures.note.starts_with("Its preview has a fault"));
}

}  // namespace spellbench::testing
