#include "editor/preview/figures.hpp"
#include "editor/preview/formula_values.hpp"
#include "tests/editor/preview/previewing.hpp"

namespace spellbench::testing {
namespace {

PreviewFigures figures_at_rank(AssetKind kind, Number rank, std::string_view members) {
    const std::string id = "it";
    return measure_figures(assets_with(members), kind, {&id, 1}, {.level = rank}, {}).at(id);
}

}  // namespace

TEST_CASE("a skill and an effect are previewed at the chosen rank, with all parts", "[figures][ranks]") {
    CHECK(figures_at_rank(AssetKind::Skill, 2, R"("actors": {"mage": {"skills": ["it"], "ranks": {"it": 3}}},
        "skills": {"it": {"hits": [{"damage": [{"amount": [40, 65, 95]}, {"amount": 1}]}]}})")
              [PreviewFigure::TotalDamage]
                  .number == 66);
    CHECK(figures_at_rank(AssetKind::Effect, 3,
                          R"("effects": {"it": {"damage": {"amount": [1, 2, 3]}}})")[PreviewFigure::TotalDamage]
              .number == 3);
}

TEST_CASE("a preview sees what its subject and its caster inherit", "[figures][based_on]") {
    constexpr std::string_view content =
        R"("actors": {"a": {}, "mage": {"based_on": "model", "attributes": {"attack": 7}}, "model": {"skills": ["it"]}},
        "skills": {"base": {"range": 0.5, "hits": [{"damage": {"amount": "source.attack"}}]},
                   "it": {"based_on": "base", "hits": ["...", {"damage": {"amount": "source.attack * 2"}}]}})";
    CHECK(figures_at_rank(AssetKind::Skill, 1, content)[PreviewFigure::TotalDamage].number == 21);
    const FormulaValues values = measure_formulas(assets_with(content), {AssetKind::Skill, "it"}, {}, {});
    CHECK(values.at("/skills/it/hits/0/damage/amount") == 7);
    CHECK(values.at("/skills/it/hits/1/damage/amount") == 14);
    CHECK_FALSE(
        figures_at_rank(AssetKind::Skill, 1, R"("skills": {"it": {"based_on": "gone"}})")[PreviewFigure::TotalDamage]
            .number);
}

TEST_CASE("a skill is previewed although its caster's talent replaces it", "[figures]") {
    CHECK(figures_at_rank(AssetKind::Skill, 1, R"("actors": {"mage": {"skills": ["it"], "effects": ["talent"]}},
        "effects": {"talent": {"duration_policy": "infinite", "replaces_skills": {"it": "other"}}},
        "skills": {"it": {"hits": [{"damage": {"amount": 4}}]}, "other": {}})")[PreviewFigure::TotalDamage]
              .number == 4);
}

TEST_CASE("in a preview a turn passes each second", "[figures]") {
    const PreviewFigures figures = figures_at_rank(AssetKind::Effect, 1, R"("clock": "turns",
        "effects": {"it": {"duration_policy": "has_duration", "duration": 3, "period": 1, "damage": {"amount": 5}}})");
    CHECK(figures[PreviewFigure::TotalDamage].number == 15);
    CHECK(figures[PreviewFigure::DamagePerSecond].number == 5);
    CHECK(figures.note == "A turn counts as one second.");
}

TEST_CASE("one_of rests on dice, and a held cast is held to its end", "[figures]") {
    CHECK(figures_at_rank(AssetKind::Effect, 1, R"("effects": {"it": {"on_apply": [{"do": "one_of", "options": [
        {"then": [{"do": "damage", "amount": 10}]}, {}]}]}})")[PreviewFigure::TotalDamage]
              .is_mean);
    const PreviewFigures held = figures_at_rank(
        AssetKind::Skill, 1, R"("skills": {"it": {"max_hold": 2, "duration": 1, "cooldown": 3, "cooldown_from": "end",
        "hits": [{"damage": {"amount": "cast.held * 30"}}]}})");
    CHECK(held[PreviewFigure::TotalDamage].number == 60);
    CHECK(held[PreviewFigure::DamagePerSecond].number == 10);
}

}  // namespace spellbench::testing
