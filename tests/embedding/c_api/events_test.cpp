#include <algorithm>
#include <cctype>
#include <tuple>

#include "runtime/core/event_words.hpp"
#include "tests/embedding/c_api/duel.hpp"

using namespace spellbench::testing;
using namespace std::string_literals;

TEST_CASE_METHOD(Duel, "the kinds asked for are drained once, with their fields") {
    const auto kinds = SB_EVENT_BIT(SB_EVENT_CAST) | SB_EVENT_BIT(SB_EVENT_DAMAGE) | SB_EVENT_BIT(SB_EVENT_CUE);
    REQUIRE(sb_keep_events(world, kinds) == SB_OK);
    REQUIRE(sb_cast(world, mage, "bolt", orc) == SB_OK);
    advance(1);

    const auto events = drain();
    REQUIRE(events.size() == 3);
    const auto of_kind = [&](sb_event_kind kind) {
        const auto found = std::ranges::find(events, kind, &sb_event::kind);
        REQUIRE(found != events.end());
        return *found;
    };
    REQUIRE(sb_despawn(world, orc) == SB_OK);
    CHECK(of_kind(SB_EVENT_CAST).animation == "举手"s);
    CHECK(of_kind(SB_EVENT_CUE).cue == "火花"s);
    const sb_event damage = of_kind(SB_EVENT_DAMAGE);
    CHECK(damage.time == 0.25);
    CHECK(damage.source == mage);
    CHECK(damage.target == orc);
    CHECK(damage.amount == 10);
    CHECK(damage.skill == "bolt"s);
    CHECK(damage.type == "flame"s);
    CHECK(damage.effect == nullptr);
    CHECK(damage.stacks == 0);
    CHECK(drain().empty());
}

TEST_CASE_METHOD(Duel, "objects are listed where they are now, and their events tell where they ended") {
    REQUIRE(sb_keep_events(world, SB_EVENT_BIT(SB_EVENT_DAMAGE) | SB_EVENT_BIT(SB_EVENT_OBJECT_END)) == SB_OK);
    const sb_vector east{6, 0, 2};
    REQUIRE(sb_place(world, orc, &east, nullptr) == SB_OK);
    REQUIRE(sb_grant_skill(world, mage, "spear") == SB_OK);
    REQUIRE(sb_cast(world, mage, "spear", orc) == SB_OK);
    advance(0.5);
    REQUIRE(apply("glow", orc) == SB_OK);

    const sb_object* objects = nullptr;
    std::size_t count = 0;
    REQUIRE(sb_objects(world, &objects, &count) == SB_OK);
    REQUIRE(count == 2);
    const sb_object spear = objects[0], glow = objects[1];
    CHECK(spear.form == "projectile"s);
    CHECK(spear.skill == "spear"s);
    CHECK(spear.aura == nullptr);
    CHECK(std::tuple(spear.source, spear.position.x, spear.facing, spear.radius) == std::tuple(mage, 3, 90, 0.5));
    CHECK(glow.aura == "glow"s);
    CHECK(glow.id == 0);
    CHECK(std::tuple(glow.source, glow.inner_radius, glow.angle, glow.born) == std::tuple(orc, 1, 90, 0.5));

    advance(1);
    const auto events = drain();
    REQUIRE(events.size() == 2);
    CHECK(events[0].credit == mage);
    CHECK(events[1].object == spear.id);
    CHECK(events[1].form == "projectile"s);
    CHECK(events[1].reason == "hit"s);
    CHECK(events[1].x == 5.5);
}

TEST_CASE("C and C# list the kinds of event in the runtime's order") {
    // Without capitals, spaces and underscores, both languages spell a list alike.
    const auto letters = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == '_' || letter == ' ' || letter == '\n'; });
        for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        return text;
    };
    const auto lists_them = [&](const char* file, const std::string& prefix) {
        std::string kinds;
        for (const std::string_view word : spellbench::words_of<spellbench::EventKind>) {
            kinds += (kinds.empty() ? "{" : ",") + prefix + std::string(word);
        }
        return letters(text_of_file(source_folder() / file)).find(letters(kinds + "}")) != std::string::npos;
    };
    CHECK(lists_them("runtime/include/spellbench/spellbench.h", "SB_EVENT_"));
    CHECK(lists_them("bindings/csharp/WorldEvent.cs", ""));
}

TEST_CASE_METHOD(Duel, "a listener changes or blocks the action until it is removed") {
    const sb_listener halve_fire = listen("before_receive_damage", [](sb_world own, sb_action* action, void*) {
        bool is_fire = false;
        if (sb_action_has_tag(own, "fire", &is_fire) == SB_OK && is_fire) action->amount /= 2;
        action->blocked = action->type == nullptr;
    });
    REQUIRE(apply("burn", orc) == SB_OK);
    sb_send(world, R"({"do": "damage", "target": "orc", "amount": 50})");
    advance(1);
    CHECK(value(orc, "health") == 99);

    REQUIRE(sb_unlisten(world, halve_fire) == SB_OK);
    advance(1);
    CHECK(value(orc, "health") == 97);
    CHECK(sb_unlisten(world, halve_fire) == SB_BAD_HANDLE);
}

TEST_CASE_METHOD(Duel, "a listener that leaves a large amount alone loses none of its digits") {
    listen("before_give_cure", [](sb_world, sb_action*, void*) {});
    REQUIRE(sb_send(world, R"({"do": "heal", "target": "orc", "amount": 1000000000000.000001})") == SB_OK);
    double excess = 0;
    REQUIRE(sb_evaluate(world, "orc.health - 1000000000100", &excess) == SB_OK);
    CHECK(excess == 0.000001);
}

TEST_CASE_METHOD(Duel, "a listener's changes are queued, and what cannot be queued is refused") {
    std::vector<sb_result> results;
    const auto meddle = [](sb_world own, sb_action* action, void* user) {
        const void* bytes = nullptr;
        std::size_t size = 0;
        *static_cast<std::vector<sb_result>*>(user) = {sb_despawn(own, action->target), sb_advance(own, 1),
                                                       sb_save(own, &bytes, &size), sb_destroy_world(own)};
    };
    listen("after_receive_damage", meddle, &results);
    REQUIRE(apply("burn", orc) == SB_OK);
    advance(1);
    CHECK(results == std::vector{SB_OK, SB_NOT_NOW, SB_NOT_NOW, SB_NOT_NOW});
    CHECK(sb_despawn(world, orc) == SB_NO_ACTOR);
}
