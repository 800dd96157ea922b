#include "editor/preview/preview.hpp"

#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "editor/preview/formula_values.hpp"
#include "runtime/content/definitions.hpp"
#include "spellbench/events.hpp"
#include "spellbench/world.hpp"
#include "tests/editor/preview/previewing.hpp"

namespace spellbench::testing {
namespace {

struct PlayedPreview {
    PlayedPreview(std::string_view members, const AssetKey& subject, const PreviewSettings& settings = {})
        : preview(make_preview(assets_with(members), subject, settings, {})) {
        REQUIRE(preview.database);
        ScenarioRun run(preview.database, preview.database->scenario(preview_scenario_id));
        run.world().record_to(&log);
        run.run_to();
        end = run.world().now();
    }

    [[nodiscard]] std::ptrdiff_t count(EventKind kind, std::string_view target = dummy_id) const {
        return std::ranges::count_if(log.events, [&](const Event& event) {
            return event.kind == kind && log.texts.name(event.target) == target;
        });
    }

    Preview preview;
    EventLog log;
    Time end;
};

const AssetKey the_effect{AssetKind::Effect, "it"}, the_skill{AssetKind::Skill, "it"};

}  // namespace

TEST_CASE("a preview lasts as long as the runtime makes its subject last", "[preview]") {
    const auto members = R"("effects": {
        "it": {"duration_policy": "has_duration", "duration": "30 * level", "period": 1, "damage": {"amount": 1}},
        "fuse": {"duration_policy": "has_duration", "duration": 20, "on_expire": [{"do": "apply", "effect": "it"}]}},
      "skills": {"it": {"duration": 1, "time_scale": 4, "hits": [{"at": 1, "travel": "level * 15", "effects": ["fuse"]}]}})";
    CHECK(PlayedPreview(members, the_effect).count(EventKind::Tick) == 30);
    CHECK(PlayedPreview(members, the_effect, {.level = 3}).count(EventKind::Tick) == 90);
    const PlayedPreview cast(members, the_skill);
    CHECK(cast.count(EventKind::Tick) == 30);
    CHECK(cast.end == 4 + 15 + 20 + 30 + 1);
    CHECK_FALSE(cast.preview.summary.is_cut_short);
}

TEST_CASE("the dummy outlives a use that its death would cut short", "[preview]") {
    const auto members = R"("skills": {"it": {"hits": [{"damage": {"amount": 40}, "effects": ["it"]}]}},
      "effects": {"it": {"duration_policy": "has_duration", "duration": 10, "period": 1, "damage": {"amount": 30}}})";
    const PlayedPreview played(members, GENERATE(the_skill, the_effect));
    CHECK(played.count(EventKind::Tick) == 10);
    CHECK(played.count(EventKind::Death) == 0);
    CHECK(played.preview.summary.is_undying);
}

TEST_CASE("the dummy dies where that changes no total, or where the effect waits for it", "[preview]") {
    const auto members = R"("skills": {"it": {"hits": [{"damage": {"amount": 500}}]}},
      "effects": {"it": {"duration_policy": "has_duration", "duration": 10, "period": 1, "damage": {"amount": 30},
        "reactions": [{"on": "after_death", "then": [{"do": "damage", "amount": 1, "target": "source"}]}]}})";
    const PlayedPreview played(members, GENERATE(the_skill, the_effect));
    CHECK(played.count(EventKind::Death) == 1);
    CHECK_FALSE(played.preview.summary.is_undying);
}

TEST_CASE("a passive effect that ticks for ever does not lengthen a preview", "[preview]") {
    const PlayedPreview played(R"("actors": {"troll": {"effects": ["regen"]}}, "effects": {
        "regen": {"duration_policy": "infinite", "period": 0.5, "heal": {"amount": 1}},
        "it": {"duration_policy": "has_duration", "duration": 3}})",
                               the_effect);
    CHECK(played.end == 4);
    CHECK_FALSE(played.preview.summary.is_cut_short);
}

TEST_CASE("the preview of something endless shows its start, and says so", "[preview]") {
    const PlayedPreview played(
        R"("effects": {"it": {"duration_policy": "infinite", "period": 1, "damage": {"amount": 1}}})", the_effect);
    CHECK(played.end == 11);
    CHECK(played.preview.summary.is_cut_short);
}

TEST_CASE("a preview pays a cost, and waits out a cooldown, that is a formula", "[preview]") {
    const PlayedPreview played(R"("skills": {"it": {"cooldown": "level * 12", "cost": {"mana": "level * 5"},
        "hits": [{"damage": {"amount": 1}}]}})",
                               the_skill, {.level = 2, .repeats = 2});
    CHECK(played.count(EventKind::Damage) == 1);
    CHECK(played.preview.summary.interval == 24);
}

TEST_CASE("a summon fights for the caster of the preview", "[preview]") {
    const std::string_view team = GENERATE(R"("team": "heroes",)", "");
    const std::string_view owner = GENERATE(R"("boss": {"team": "monsters"})", R"("druid": {"effects": ["it"]})");
    const PlayedPreview played(
        concat(R"("actors": {)", owner, R"(, "wolf": {)", team, R"json("rotation": [{"skill": "bite"}]}},
        "skills": {"bite": {"cooldown": 1, "hits": [{"damage": {"amount": 1}}]}},
        "effects": {"it": {"on_apply": [{"do": "spawn", "actor": {"id": "wolf", "from": "wolf"}, "when": "not same(source, target)"}]}})json"),
        the_effect);
    CHECK(played.count(EventKind::Damage, dummy_id) >= 10);
    CHECK(played.count(EventKind::Damage, caster_id) == 0);
}

TEST_CASE("the value of a formula is what the runtime got for it, where it is written", "[preview]") {
    const Assets assets = assets_with(R"json("skills": {"it": {"level": "ceil(level / 4)", "duration": "1 / 2",
        "when": "target.health < 5", "cooldown": "roll(1, 6)", "hits": [
          {"damage": {"amount": "target.health / 10 * level"}}, {"at": 1, "damage": {"amount": "target.health / 10 * level"}}]}})json");
    const FormulaValues values = measure_formulas(assets, the_skill, {.level = 5}, {});
    CHECK(values.at("/skills/it/hits/0/damage/amount") == 20);
    CHECK(values.at("/skills/it/hits/1/damage/amount") == 16);
    CHECK(values.at("/skills/it/duration") == 0.5_n);
    CHECK_FALSE(values.at("/skills/it/cooldown"));
}

TEST_CASE("the dummy steps back from a projectile, unless some would then miss it", "[preview]") {
    const auto flight_time = [](std::string_view spread) {
        const PlayedPreview played(concat(R"("skills": {"it": {"hits": [{"damage": {"amount": 1},
            "projectile": {"speed": 1, "range": 9, "count": 3, "spread": )",
                                          spread, "}}]}}"),
                                   {AssetKind::Skill, "it"});
        REQUIRE(played.count(EventKind::Hit) == 3);
        return std::ranges::find(played.log.events, EventKind::Hit, &Event::kind)->time;
    };
    CHECK(flight_time("0") == 4.75_n);
    CHECK(flight_time("20") == 0.75_n);
}

}  // namespace spellbench::testing
