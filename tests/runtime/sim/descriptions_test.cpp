#include <catch2/catch_test_macros.hpp>

#include "runtime/core/text.hpp"
#include "tests/runtime/sim/duel.hpp"

namespace spellbench::testing {
namespace {

/// A duel whose content has `text` in place of `TEXT`.
struct Tooltip : Duel {
    Tooltip(std::string content, const std::string& text) : Duel(content.replace(content.find("TEXT"), 4, text)) {}

    [[nodiscard]] Description of(const AssetRef& asset, DescribeDef def = {}) const {
        def.actor = hero;
        return world.description(asset, def);
    }
    [[nodiscard]] std::string skill(std::string_view id, const DescribeDef& def = {}) const {
        return of({.skill = db().skill(id)}, def).text;
    }
    [[nodiscard]] std::string effect(std::string_view id, const DescribeDef& def = {}) const {
        return of({.effect = db().effect(id)}, def).text;
    }
    void give(std::string_view id) { REQUIRE(world.apply({.effect = db().effect(id), .target = hero})); }
};

std::string shown(const std::string& text) {
    return Tooltip(R"("skills": {"s": {"description": "TEXT", "cooldown": 8}})", text).skill("s");
}

/// The effect `talent`, with a modifier of all skills for each of the fields.
std::string talent(std::initializer_list<std::string_view> fields, std::string_view change) {
    std::string modifiers;
    for (const std::string_view field : fields)
        modifiers += concat(modifiers.empty() ? "" : ", ", R"({"field": ")", field, "\", ", change, '}');
    return concat(R"("talent": {"duration_policy": "infinite", "skill_modifiers": [)", modifiers, "]}");
}

}  // namespace

TEST_CASE("braces hold formulas, with a format after a colon", "[descriptions]") {
    CHECK(shown("Deals {source.attack * 2.5}.") == "Deals 25.");
    CHECK(shown("{10 / 3} {10 / 3:1} {2:1} {2.5:0} {-0.04:1} {0.995:2}") == "3.333333 3.3 2.0 3 0.0 1.00");
    CHECK(shown("{0.25:%} {0.125:%} {1 / 3:1%} {0.5：％}") == "25% 12.5% 33.3% 50%");
    CHECK(shown("{{cooldown}} {{{cooldown}}} } 100% ##x") == "{cooldown} {8} } 100% ##x");
    CHECK(shown("{-cooldown} {60 / cooldown + rank} {cooldown(source, 's')}") == "-8 8.5 0");
}

TEST_CASE("dice give the least and the most", "[descriptions]") {
    CHECK(shown("{roll(1, 6) + roll(1, 6)} {10 - roll(1, 4)} {roll(1, 6) - roll(1, 6)}") == "2–12 6–9 -5–5");
    CHECK(shown("{random(0.1, 0.2):%} {-roll(1, 2)} {random(1, 1.01):0}") == "10–20% -2 – -1 1");
    CHECK(shown("{if(chance(0.1), roll(5, 9), 1)} {chance(0)} {chance(1)}") == "1–9 0 1");
    std::string many = "0";
    for (int die = 0; die < 40; ++die) many += " + roll(1, 6)";
    CHECK(shown('{' + many + '}') == "40–240");
}

TEST_CASE("each field word gives that number of the skill, as modified", "[descriptions]") {
    Tooltip tooltip(
        R"("actors": {"wolf": {}}, "effects": {"slow": {"duration_policy": "has_duration", "duration": 13}, )" +
            talent({"cooldown", "shared_cooldown", "cost", "charges", "range", "radius", "max_targets", "repeat",
                    "projectiles", "pierce", "jumps", "summons", "lifetime", "effect_duration", "damage", "heal"},
                   R"("magnitude": 100.5)") +
            R"(}, "skills": {"s": {"description": "TEXT", "cooldown": 1, "shared_cooldown": {"group": "g", "time": 2},
               "cost": {"attack": 3}, "charges": 4, "range": 5,
               "hits": [{"area": {"radius": 6}, "max_targets": 7, "effects": ["slow"]},
                        {"repeat": 8, "projectile": {"speed": 1, "range": 1, "count": 9, "pierce": 10,
                                                     "ends_in": [{"area": {"radius": 1}, "damage": {"amount": 14}}]}},
                        {"bounce": {"jumps": 11, "range": 1}, "damage": {"amount": 99}, "heal": {"amount": 15}}],
               "on_end": [{"do": "summon", "from": "wolf", "count": 2, "duration": 12}]}})",
        "{cooldown} {shared_cooldown} {cost} {cost.attack} {charges} {range} {radius} {max_targets} {repeat} "
        "{projectiles} {pierce} {jumps} {summons} {lifetime} {effect_duration} {slow.duration} {damage} {heal}");
    CHECK(tooltip.skill("s") == "1 2 3 3 4 5 6 7 8 9 10 11 2 12 13 13 14 15");
    tooltip.give("talent");
    CHECK(tooltip.skill("s") ==
          "101.5 102.5 103.5 103.5 104 105.5 106.5 107 108 109 110 111 102 112.5 113.5 113.5 114.5 115.5");
}

TEST_CASE("a skill's duration is the time that the cast takes", "[descriptions]") {
    Tooltip tooltip(R"("effects": {)" + talent({"time_scale"}, R"("op": "multiply", "magnitude": 0.5)") +
                        R"(}, "skills": {"s": {"description": "TEXT", "duration": 3}})",
                    "{duration} {time_scale}");
    CHECK(tooltip.skill("s") == "3 1");
    tooltip.give("talent");
    CHECK(tooltip.skill("s") == "1.5 0.5");
}

TEST_CASE("a description follows the actor's rank, or the one asked for, and modifiers of both", "[descriptions]") {
    Tooltip tooltip(R"("effects": {)" + talent({"rank", "value.base"}, R"("magnitude": 1)") +
                        R"(}, "skills": {"s": {"description": "TEXT", "cooldown": [12, 11, 10],
                           "values": {"base": [40, 65, 95]}, "data": {"twice": "value.base * 2"}}})",
                    "{rank} {cooldown} {value.base} {data.twice}");
    CHECK(tooltip.skill("s") == "1 12 40 80");
    CHECK(tooltip.skill("s", {.rank = 3}) == "3 10 95 190");
    tooltip.send(R"({"do": "grant_skill", "target": "hero", "skill": "s", "level": 2})");
    CHECK(tooltip.skill("s") == "2 11 65 130");
    tooltip.give("talent");
    CHECK(tooltip.skill("s") == "3 10 96 192");
    CHECK(tooltip.skill("s", {.rank = 1}) == "2 11 66 132");
}

TEST_CASE("damage is all its parts before the stages, and is what a landing then deals", "[descriptions]") {
    Tooltip tooltip(
        R"("tags": {"spell": ""}, "damage_types": {"fire": {}, "cold": {}, "raw": {"stages": [{"name": "half", "amount": "amount / 2"}]}},
        "effects": {"talent": {"duration_policy": "infinite",
            "modifiers": [{"attribute": "attack", "magnitude": 10, "only_for": {"require": ["spell"]}}],
            "skill_modifiers": [{"skill": "s", "field": "damage", "op": "percent", "magnitude": 50, "type": "fire"}],
            "converts": [{"from": "fire", "to": "cold", "share": 0.1}]}},
        "skills": {"s": {"description": "TEXT", "tags": ["spell"], "hits": [{"damage": [
            {"amount": "source.attack", "type": "fire"}, {"amount": "target.health / 100", "type": "raw"}]}]}})",
        "{damage} {damage.fire} {damage.cold} {damage.raw}");
    CHECK(tooltip.skill("s") == "20 10 0 10");
    tooltip.give("talent");
    tooltip.strike(200);
    CHECK(tooltip.skill("s") == "40 27 3 10");
    CHECK(tooltip.skill("s", {.target = tooltip.orc}) == "38 27 3 8");
    tooltip.world.grant_skill(tooltip.hero, tooltip.db().skill("s"));
    tooltip.world.cast(tooltip.hero, tooltip.db().skill("s"), tooltip.orc);
    tooltip.world.advance(1);
    CHECK(tooltip.value(tooltip.orc, "health") == 800 - 27 - 3 - 8 / 2);
}

TEST_CASE("an applied effect's numbers are those that this skill would give it", "[descriptions]") {
    Tooltip tooltip(R"("effects": {
        "burn": {"duration_policy": "has_duration", "duration": [2, 3], "duration_multiplier": 2, "period": 0.5,
                 "values": {"slow": "time_left / 10"}, "damage": {"amount": "source.attack + level"},
                 "on_expire": [{"do": "apply", "effect": "101", "level": 7, "set": {"size": "level * 5"}}]},
        "101": {"duration_policy": "has_duration", "duration": "level", "shield": {"amount": "caller.size"}},
        "talent": {"duration_policy": "infinite", "skill_modifiers": [
            {"skill": "s", "field": "damage", "magnitude": 100}, {"skill": "other", "field": "shield", "magnitude": 100}]}},
        "skills": {"other": {}, "s": {"description": "TEXT", "hits": [{"effects": ["burn"]}]}})",
                    "{burn.duration} {burn.damage} {burn.damage * burn.duration / burn.period} {burn.value.slow:%} "
                    "{'101'.duration} {'101'.shield}");
    CHECK(tooltip.skill("s") == "4 11 88 40% 7 5");
    tooltip.give("talent");
    CHECK(tooltip.skill("s", {.rank = 2}) == "6 112 1344 60% 7 10");
}

TEST_CASE("an effect that the actor has is described as it was given", "[descriptions]") {
    Tooltip tooltip(
        R"("effects": {"ward": {"description": "TEXT", "duration_policy": "has_duration", "duration": [5, 6, 7],
        "aura": {"area": {"radius": 4}, "effects": ["glow"]}}, "glow": {"duration_policy": "infinite"}})",
        "{duration} {radius} {owner.attack}");
    CHECK(tooltip.effect("ward") == "5 4 10");
    CHECK(tooltip.effect("ward", {.rank = 2}) == "6 4 10");
    tooltip.world.apply({.effect = tooltip.db().effect("ward"), .target = tooltip.hero, .level = 3});
    CHECK(tooltip.effect("ward") == "7 4 10");
}

TEST_CASE("an actor's description reads the given actor", "[descriptions]") {
    Tooltip tooltip(R"("actors": {"wolf": {"description": "TEXT", "attributes": {"health": "50 * level"}}})",
                    "{level}: {owner.health}");
    const ActorId wolf = tooltip.world.spawn({.id = "w", .from = "wolf", .level = 3});
    CHECK(tooltip.world.description({.actor = "wolf"}, {.actor = wolf}).text == "3: 150");
}

TEST_CASE("a number with no value shows as a question mark, and spoils no other", "[descriptions]") {
    const Tooltip tooltip(R"x("skills": {"s": {"description": "TEXT", "data": {"bad": "1 / (source.attack - 10)"}}})x",
                          "{1 / (source.attack - 10)} {source.attack}");
    const AssetRef skill{.skill = tooltip.db().skill("s")};
    CHECK(tooltip.of(skill).text == "? 10");
    CHECK(tooltip.of(skill).fault == Fault::DivisionByZero);
    CHECK(tooltip.world.description(skill, {}).text == "? ?");
    CHECK(tooltip.world.description(skill, {}).fault == Fault::NoActor);
    CHECK(tooltip.of({}).text.empty());
    CHECK(tooltip.of({.skill = SkillId{99}}).text.empty());
}

TEST_CASE("describing changes no state, records nothing and rolls no dice, even in a listener", "[descriptions]") {
    Tooltip tooltip(R"x("effects": {"talent": {"duration_policy": "infinite", "skill_modifiers": [
            {"field": "damage", "magnitude": "roll(1, 2)"}, {"field": "cooldown", "magnitude": "1 / (owner.attack - 10)"}]},
            "burn": {"data": {"n": "roll(1, 4)"}, "damage": {"amount": "data.n + source.attack"}}},
        "skills": {"s": {"description": "TEXT", "level": "roll(1, 2)", "data": {"d": "roll(1, 6)"},
                         "hits": [{"damage": {"amount": "data.d * level"}, "effects": ["burn"]}]}})x",
                    "{damage} {burn.damage} {cooldown} {charges}");
    tooltip.give("talent");
    const std::string state = tooltip.world.save();
    const std::size_t events = tooltip.log.events.size();
    CHECK(tooltip.skill("s") == "2–14 12–16 ? 1");
    CHECK(tooltip.world.save() == state);
    CHECK(tooltip.log.events.size() == events);

    World undisturbed = tooltip.world;
    undisturbed.listen(ActionPoint::BeforeReceiveDamage, [](ActionInHand&) {});
    std::string heard;
    tooltip.world.listen(ActionPoint::BeforeReceiveDamage, [&](ActionInHand&) { heard = tooltip.skill("s"); });
    for (World* world : {&tooltip.world, &undisturbed})
        world->apply({.effect = tooltip.db().effect("burn"), .source = tooltip.hero, .target = tooltip.orc});
    CHECK(heard == "2–14 12–16 ? 1");
    CHECK(tooltip.world.hash() == undisturbed.hash());
}

TEST_CASE("what a language lacks is in the original, and an inherited text has its base's translation",
          "[descriptions]") {
    const Tooltip tooltip(R"("skills": {
        "s": {"name": "Bolt", "icon": "icons/bolt.png", "description": "TEXT", "cooldown": 1},
        "heir": {"based_on": "s", "name": "Big bolt", "cooldown": 2}, "bare": {}},
        "texts": {"de": {"skills": {"s": {"name": "Blitz", "description": "Alle {cooldown} s"}}},
                  "fr": {"skills": {"s": {"name": "Trait"}}}})",
                          "Every {cooldown} s");
    const Database& database = tooltip.db();
    const auto skill = [&](std::string_view id) { return AssetRef{.skill = database.skill(id)}; };
    CHECK(tooltip.skill("s", {.language = "de"}) == "Alle 1 s");
    CHECK(tooltip.skill("s", {.language = "fr"}) == "Every 1 s");
    CHECK(tooltip.skill("s", {.language = "xx"}) == "Every 1 s");
    CHECK(tooltip.skill("heir", {.language = "de"}) == "Alle 2 s");
    CHECK(database.display_name(skill("s")) == "Bolt");
    CHECK(database.display_name(skill("s"), "fr") == "Trait");
    CHECK(database.display_name(skill("heir"), "de") == "Big bolt");
    CHECK(database.display_name(skill("bare"), "de") == "bare");
    CHECK(database.icon(skill("heir")) == "icons/bolt.png");
    CHECK(database.icon(skill("bare")).empty());
    CHECK(database.languages() == std::vector<std::string_view>{"de", "fr"});
}

}  // namespace spellbench::testing
