#include "runtime/core/text.hpp"
#include "tests/runtime/sim/duel.hpp"

namespace spellbench::testing {
namespace {

struct KitDuel : Duel {
    explicit KitDuel(const std::string& content) : Duel(content) { world.grant_skill(hero, db().skill("s")); }

    void cast() { REQUIRE(world.cast(hero, db().skill("s"), orc)); }
    void swap_to(const std::string& content) { REQUIRE(world.swap_content(duel_content(content))); }
};

TEST_CASE("a skill that new content lacks takes its passive with it", "[kit_swaps]") {
    const std::string effects = R"("effects": {"hide": {"duration_policy": "infinite"}})";
    KitDuel duel(concat(effects, R"(, "skills": {"s": {"passive": ["hide"]}})"));
    REQUIRE(duel.world.instances(duel.hero).size() == 1);
    duel.swap_to(effects);
    CHECK(duel.world.instances(duel.hero).empty());
}

TEST_CASE("a zone that has outlived its cast gets the data that new content adds", "[kit_swaps]") {
    const auto skill = [](std::string_view data, std::string_view amount) {
        return concat(R"("skills": {"s": {)", data, R"("hits": [{"area": {"radius": 50},
            "zone": {"duration": 3, "every": 1}, "damage": {"amount": ")",
                      amount, R"("}}]}})");
    };
    KitDuel duel(skill("", "1"));
    duel.cast();
    duel.world.advance(1.5_n);
    duel.swap_to(skill(R"("data": {"heat": 7}, )", "data.heat"));
    duel.world.advance(2);
    CHECK(duel.world.fault_count() == 0);
    CHECK(duel.value(duel.orc, "health") == 1000 - 1 - 7 - 7);
}

TEST_CASE("a price that is still owed stays with its attribute under new content", "[kit_swaps]") {
    const auto skill = [](std::string_view paid_from) {
        return concat(R"("skills": {"s": {"duration": 2, "pay_at": "end", "cost": {")", paid_from, R"(": 3}}})");
    };
    KitDuel duel(skill("attack"));
    duel.cast();
    duel.swap_to(skill("health"));
    duel.world.advance(3);
    CHECK(duel.events(EventKind::CastEnd).size() == 1);
    CHECK(duel.value(duel.hero, "health") == 1000);
}

TEST_CASE("an effect with data but no stacking has one stack, however many a game asks for", "[kit_swaps]") {
    Duel duel(R"("effects": {"e": {"duration_policy": "infinite", "data": {"n": 0}}})");
    REQUIRE(duel.world.apply({.effect = duel.db().effect("e"), .target = duel.orc, .stacks = 3}));
    CHECK(duel.world.instances(duel.orc).at(0).stacks == 1);
}

}  // namespace
}  // namespace spellbench::testing
