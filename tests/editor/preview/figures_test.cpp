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

TEST_CASE("a skill with a place of its own is measured until all is over", "[figures]") {
    const auto damage_of = [](std::string_view skill) {
        const PreviewFigures figures = figures_of_it(AssetKind::Skill, concat(R"(
          "actors": {"wolf": {"rotation": [{"skill": "bite"}]}},
          "skills": {"bite": {"cooldown": 1, "hits": [{"damage": {"amount": 3}}]}, "it": )",
                                                                              skill, '}'));
        INFO(figures.note);
        CHECK(figures.note.empty());
        return figures[PreviewFigure::TotalDamage].number;
    };
    CHECK(damage_of(
              R"({"aim": "point", "hits": [{"projectile": {"speed": 9, "range": 9}, "damage": {"amount": 7}}]})") == 7);
    CHECK(damage_of(R"({"aim": "point", "hits": [{"area": {"radius": 2}, "damage": {"amount": 7},
          "zone": {"duration": 900, "every": 100, "follows": "enemy", "speed": 1}, "when": "hit.age >= 0"}]})") == 63);
    CHECK(damage_of(
              R"({"hits": [{"targets": "self", "on_hit": [{"do": "summon", "from": "wolf", "duration": 2999.5}]}]})") ==
          9000);
}

TEST_CASE("the dummy stands where a ring, a far blast or a formula's range or dash can reach it", "[figures]") {
    for (const std::string_view skill :
         {R"({"hits": [{"targets": "enemies", "area": {"radius": 6, "inner_radius": 4}, "damage": {"amount": 7}}]})",
          R"({"hits": [{"targets": "nobody", "projectile": {"speed": 9, "range": 9, "ends_in": [
                 {"targets": "enemies", "area": {"radius": 1}, "damage": {"amount": 7}}]}}]})",
          R"({"range": "source.attack / 20", "hits": [{"damage": {"amount": 7}}]})",
          R"({"moves": [{"distance": "source.attack", "duration": 1}],
                 "hits": [{"at": 1, "targets": "enemies", "area": {"radius": 2}, "damage": {"amount": 7}}]})"}) {
        CAPTURE(skill);
        const PreviewFigures figures = figures_of_it(AssetKind::Skill, concat(R"("skills": {"it": )", skill, '}'));
        CHECK(figures[PreviewFigure::TotalDamage].number == 7);
    }
}

TEST_CASE("a bounce gets a dummy for each jump, and its figure is their sum", "[figures]") {
    const PreviewFigures chain = figures_of_it(AssetKind::Skill, R"("skills": {"it": {"hits": [
        {"bounce": {"jumps": 3, "range": 0.5}, "damage": {"amount": "40 - 10 * hit.jump"}}]}})");
    CHECK(chain[PreviewFigure::TotalDamage].number == 100);
    CHECK(chain.note == "In all, over the 4 dummies that it bounces to.");
    const PreviewFigures mend = figures_of_it(AssetKind::Skill, R"("skills": {"it": {"hits": [
        {"targets": "allies", "bounce": {"jumps": 3, "range": 5}, "heal": {"amount": 10}}]}})");
    CHECK(mend[PreviewFigure::TotalHealing].number == 40);
}

}  // namespace spellbench::testing
