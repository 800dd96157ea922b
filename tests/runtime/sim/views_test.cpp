#include "tests/runtime/sim/duel.hpp"

namespace spellbench::testing {
namespace {

/// A duel in which the hero knows the skill `s`.
struct Caster : Duel {
    explicit Caster(const std::string& content) : Duel(content) { learn("s"); }

    void learn(const std::string& skill) {
        send(R"({"do": "grant_skill", "target": "hero", "skill": ")" + skill + "\"}");
    }
    bool cast() { return static_cast<bool>(world.cast(hero, db().skill("s"), orc)); }
    void end_turn() { send(R"({"do": "end_turn", "target": "hero"})"); }
    [[nodiscard]] SkillView view(std::string_view skill = "s") const {
        return world.skill(hero, db().skill(skill)).value();
    }
};

TEST_CASE("a skill's view has its modified rank, and the replacement that it is cast as", "[views]") {
    Caster duel(R"("skills": {"s": {"level": 2}, "t": {"cooldown": [9, 8, 7]}},
        "effects": {"form": {"duration_policy": "infinite", "replaces_skills": {"s": "t"},
                             "skill_modifiers": [{"skill": "s", "field": "rank", "magnitude": 1}]}})");
    CHECK(duel.view().rank == 2);
    CHECK(duel.view().casts_as == duel.db().skill("s"));
    duel.send(R"({"do": "apply", "effect": "form", "source": "hero", "target": "hero"})");
    CHECK(duel.view().rank == 3);
    CHECK(duel.view().casts_as == duel.db().skill("t"));
    REQUIRE(duel.cast());
    duel.world.advance(2);
    CHECK(duel.view("t").cooldown == 5);
    CHECK(duel.view("t").whole_cooldown == 7);
    CHECK(!duel.world.skill(duel.hero, SkillId::None));
}

TEST_CASE("the views tell a held cast, its pending cooldown, its shared wait and its recast window", "[views]") {
    Caster duel(R"("skills": {"t": {}, "s": {"max_hold": 2, "cooldown": 6, "cooldown_from": "end",
        "shared_cooldown": {"group": "bows", "time": 1.5}, "recast": {"skill": "t", "window": 3, "times": 2}}})");
    duel.world.advance(1);
    REQUIRE(duel.cast());
    duel.world.advance(1);
    CHECK(duel.world.actor(duel.hero)->cast_is_held);
    CHECK(duel.world.actor(duel.hero)->cast_began == 1);
    CHECK(duel.view().cooldown_is_pending);
    CHECK(duel.view().shared_wait.value().group == "bows");
    CHECK(duel.view().shared_wait.value().remaining == 0.5_n);
    duel.world.advance(2);
    CHECK(!duel.view().shared_wait);
    CHECK(duel.view().recast.value().remaining == 2);
    CHECK(duel.view().recast.value().uses_left == 2);
    duel.world.advance(3);
    CHECK(!duel.view().recast);
    CHECK(!duel.view().cooldown_is_pending);
    CHECK(duel.view().cooldown == 5);
    for (const EventKind kind : {EventKind::SharedCooldown, EventKind::Recast}) {
        const std::vector<Event> events = duel.events(kind);
        REQUIRE(events.size() == 2);
        CHECK(events[0].present());
        CHECK(!events[1].present());
        CHECK(events[1].time == events[0].time + events[0].time_left());
    }
}

TEST_CASE("an instance's view has its data and its whole duration, also after a restore", "[views]") {
    Duel duel(
        R"x("effects": {"e": {"duration_policy": "has_duration", "duration": "source.attack", "data": {"n": 4}}})x");
    duel.apply("e");
    duel.world.advance(3);
    World restored(duel.world.database(), 1);
    REQUIRE(!restored.restore(duel.world.save()));
    const InstanceView view = restored.instances(duel.orc).at(0);
    CHECK(view.remaining == Time{7});
    CHECK(view.duration == Time{10});
    CHECK(!view.counts_turns);
    CHECK(view.data == decltype(view.data){{"n", 4}});
}

TEST_CASE("the views say what counts turns, and which round it is", "[views]") {
    Caster duel(R"("clock": "turns", "skills": {"s": {"cooldown": 2}},
                   "effects": {"e": {"duration_policy": "has_duration", "duration": 3}})");
    duel.apply("e");
    REQUIRE(duel.cast());
    duel.end_turn();
    CHECK(duel.world.actor(duel.hero)->has_acted);
    CHECK(duel.world.round().number == 1);
    duel.end_turn();
    CHECK(duel.world.round().number == 2);
    CHECK(duel.events(EventKind::Turn).back().round() == 2);
    CHECK(duel.world.actor(duel.hero)->turns == 2);
    CHECK(duel.view().counts_turns);
    CHECK(duel.view().cooldown == 1);
    CHECK(duel.world.instances(duel.orc).at(0).counts_turns);
}

}  // namespace
}  // namespace spellbench::testing
