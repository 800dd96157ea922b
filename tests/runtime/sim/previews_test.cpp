#include <catch2/catch_test_macros.hpp>

#include "runtime/core/text.hpp"
#include "tests/runtime/sim/duel.hpp"

namespace spellbench::testing {
namespace {

/// A duel whose hero knows the skill `s`.
struct Hud : Duel {
    explicit Hud(std::string_view skill, std::string_view more = {})
        : Duel(concat(R"("skills": {"s": )", skill, "}", more.empty() ? "" : ", ", more)),
          def{hero, db().skill("s"), orc} {
        world.grant_skill(hero, def.skill);
    }

    /// Also checks that asking changes nothing.
    CastPreview preview() {
        const std::string before = world.save();
        const std::size_t events = log.events.size();
        CastPreview shown;
        REQUIRE(world.preview(def, shown));
        CHECK(shown.refusal == world.can_cast(def).refusal);
        CHECK(world.save() == before);
        CHECK(log.events.size() == events);
        return shown;
    }

    Number dealt_by_a_cast() {
        const Number before = value(orc, "health");
        REQUIRE(world.cast(hero, def.skill, orc));
        world.advance(20);
        return before - value(orc, "health");
    }

    CastDef def;
};

Spread damage_of(std::string_view amount) {
    return Hud(concat(R"({"hits": [{"damage": {"amount": ")", amount, R"("}}]})")).preview().damage;
}

}  // namespace

TEST_CASE("can_cast gives the reason that a cast would", "[hud]") {
    Hud hud(R"({"range": 5, "duration": 1, "cooldown": 3, "cost": {"attack": 6}, "data": {"n": 1},
                "when": "data.n > 0", "hits": [{"damage": {"amount": 1}}]})");
    const auto agree_on = [&](std::optional<Refusal> refusal) {
        CHECK(hud.preview().refusal == refusal);
        CHECK(hud.world.cast(hud.hero, hud.def.skill, hud.def.target).refusal == refusal);
    };
    hud.world.place(hud.orc, Vector{9, 0, 0}, {});
    agree_on(Refusal::Range);
    hud.world.place(hud.orc, Vector{1, 0, 0}, {});
    agree_on(std::nullopt);
    agree_on(Refusal::Busy);
    hud.world.advance(2);
    agree_on(Refusal::Cooldown);
    hud.world.advance(2);
    agree_on(Refusal::Cost);
    hud.def.target = ActorId::None;
    agree_on(Refusal::NoTarget);
    hud.world.revoke_skill(hud.hero, hud.def.skill);
    agree_on(Refusal::NotLearned);

    CastPreview shown;
    CHECK(hud.world.can_cast({hud.hero, hud.db().skill("z")}).refusal == Refusal::Error);
    CHECK(hud.world.last_error().starts_with("unknown skill 'z'"));
    CHECK(hud.world.can_cast({ActorId{99}, hud.def.skill}).refusal == Refusal::NoActor);
    CHECK_FALSE(hud.world.preview({hud.hero, hud.def.skill, ActorId{99}}, shown));
}

TEST_CASE("can_cast reads the aim, and refuses only what no dice would allow", "[hud]") {
    Hud aimed(R"({"aim": "point", "range": 5})");
    CHECK(aimed.world.can_cast({.caster = aimed.hero, .skill = aimed.def.skill, .point = Vector{3, 0, 0}}));
    CHECK_FALSE(aimed.world.can_cast({.caster = aimed.hero, .skill = aimed.def.skill, .point = Vector{6, 0, 0}}));
    CHECK_FALSE(Hud(R"j({"when": "chance(0.01)"})j").preview().refusal);
    CHECK(Hud(R"({"when": "roll(1, 6) > 6"})").preview().refusal == Refusal::Condition);
}

TEST_CASE("a preview weighs each fall of the dice", "[hud]") {
    CHECK(damage_of("source.attack") == Spread{10, 10, 10});
    CHECK(damage_of("roll(1, 6) + roll(1, 6)") == Spread{2, 7, 12});
    CHECK(damage_of("max(roll(1, 20), roll(1, 20))") == Spread{1, 13.825_n, 20});
    CHECK(damage_of("random(10, 20)") == Spread{10, 15, 20});
    CHECK(damage_of("roll(1, 100)") == Spread{1, 50.5_n, 100});
    CHECK(damage_of("if(chance(0.1), 100, if(chance(0), 1000, 0))") == Spread{0, 10, 100});

    std::string many = "0";
    for (int die = 0; die < 12; ++die) many += " + roll(1, 6)";
    const CastPreview shown = Hud(concat(R"({"hits": [{"damage": {"amount": ")", many, R"("}}]})")).preview();
    CHECK(shown.damage == Spread{12, 42, 72});
    CHECK(shown.is_estimate);
    CHECK(Hud(R"j({"hits": [{"damage": {"amount": "1 / (source.attack - 10)"}}]})j").preview().fault ==
          Fault::DivisionByZero);
}

TEST_CASE("a preview goes through talents and stages, and is the same whatever the dice to come", "[hud]") {
    Hud hud(R"({"cost": {"attack": 1}, "hits": [{"repeat": 2, "every": 1, "damage": {"amount": 10, "type": "cut"}}]})",
            R"j("damage_types": {"cut": {"stages": [
                    {"name": "miss", "when": "chance(0.5)", "cancel": true},
                    {"name": "critical", "when": "chance(0.25)", "amount": "amount * 2"},
                    {"name": "armour", "amount": "amount - target.attack / 10"}]}},
                "effects": {"talent": {"duration_policy": "infinite", "skill_modifiers": [
                    {"field": "damage", "magnitude": 2}, {"field": "cost", "magnitude": -1}]}})j");
    CHECK(hud.preview().damage == Spread{0, 11.5_n, 38});
    CHECK(hud.preview().costs.at(0).amount == Spread{1, 1, 1});
    hud.world.apply({.effect = hud.db().effect("talent"), .target = hud.hero});
    for (int cast = 0; cast < 10; ++cast) {
        const CastPreview shown = hud.preview();
        CHECK(shown.damage == Spread{0, 14, 46});
        CHECK(shown.costs.at(0).amount.most == 0);
        CHECK_FALSE((shown.is_estimate || shown.may_deal_more));
        CHECK(hud.dealt_by_a_cast() <= 46);
    }
}

TEST_CASE("without dice, a preview is what the cast deals", "[hud]") {
    Hud hud(R"({"data": {"n": 3}, "hits": [
                {"repeat": 3, "every": 0.1, "damage": {"amount": "data.n + hit.repeat"}, "effects": ["sting"]},
                {"effects": ["burn"]},
                {"targets": "self", "damage": {"amount": 500}},
                {"when": "target.attack > 10", "damage": {"amount": 500}},
                {"targets": "enemies", "damage": {"amount": 7}, "projectile": {"speed": 10, "range": 9,
                 "ends_in": [{"targets": "enemies", "area": {"radius": 50}, "damage": {"amount": 100}}]}},
                {"targets": "enemies", "area": {"radius": 9}, "zone": {"duration": 2, "every": 0.5},
                 "damage": {"amount": 20}}]})",
            R"("effects": {"sting": {"damage": {"amount": "source.attack"}},
                           "burn": {"duration_policy": "has_duration", "duration": 3, "period": 1, "damage": {"amount": 5}}})");
    hud.world.place(hud.orc, Vector{0, 0, 3}, {});
    const CastPreview shown = hud.preview();
    CHECK(shown.over_time == Spread{15, 15, 15});
    CHECK(shown.damage.least == shown.damage.most);
    CHECK_FALSE(shown.may_deal_more);
    CHECK(hud.dealt_by_a_cast() == shown.damage.mean + shown.over_time.mean);
    CHECK(Hud(R"({"hits": [{"on_hit": [{"do": "damage", "amount": 1}]}]})").preview().may_deal_more);
}

TEST_CASE("a preview reads the values that the game sets", "[hud]") {
    Hud hud(R"({"data": {"power": 1}, "hits": [{"damage": {"amount": "data.power"}}]})");
    const CallerValue set[] = {{"power", 7}};
    hud.def.set = set;
    CHECK(hud.preview().damage.mean == 7);
}

TEST_CASE("a listener may ask for a preview", "[hud]") {
    Hud hud(R"({"hits": [{"effects": ["sting"]}]})",
            R"("effects": {"sting": {"damage": [{"amount": "source.attack"}, {"amount": "target.attack"}]}})");
    CastPreview shown;
    hud.world.listen(ActionPoint::BeforeReceiveDamage, [&](ActionInHand&) { hud.world.preview(hud.def, shown); });
    CHECK(hud.dealt_by_a_cast() == 20);
    CHECK(shown.damage.mean == 20);
}

TEST_CASE("shared cooldowns and recast windows have totals, which a save keeps", "[hud]") {
    Hud hud(R"({"shared_cooldown": {"group": "all", "time": 2}, "recast": {"skill": "s", "window": 5}})");
    REQUIRE(hud.world.cast(hud.hero, hud.def.skill));
    hud.world.advance(0.5_n);
    REQUIRE_FALSE(hud.world.restore(hud.world.save()));
    const SkillView view = hud.world.skills(hud.hero).at(0);
    CHECK(view.shared_wait.value().remaining == 1.5_n);
    CHECK(view.shared_wait.value().whole == 2);
    CHECK(view.recast.value().remaining == 4.5_n);
    CHECK(view.recast.value().whole == 5);
}

TEST_CASE("a game reads an asset's extra, and an object's fx and time left", "[hud]") {
    Hud hud(R"({"fx": "embers", "extra": {"slot": [1, 2.50]},
                "hits": [{"targets": "enemies", "area": {"radius": 2}, "zone": {"duration": 3}}]})",
            R"("effects": {"plain": {}}, "actors": {"imp": {"extra": "small"}})");
    CHECK(hud.db().extra({.skill = hud.def.skill}) == R"({"slot":[1,2.50]})");
    CHECK(hud.db().extra({.actor = "imp"}) == R"("small")");
    CHECK(hud.db().extra({.effect = hud.db().effect("plain")}).empty());
    hud.world.cast(hud.hero, hud.def.skill, hud.orc);
    hud.world.advance(1);
    std::vector<ObjectView> objects(5);
    hud.world.objects(objects);
    REQUIRE(objects.size() == 1);
    CHECK(objects[0].fx == "embers");
    CHECK(objects[0].remaining == Time{2});
}

}  // namespace spellbench::testing
