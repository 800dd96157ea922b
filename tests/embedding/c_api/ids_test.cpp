#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

#include "tests/embedding/c_api/duel.hpp"

using namespace spellbench::testing;

TEST_CASE("the library tells its version and the sizes of its structures") {
    const bool matches = SB_LIBRARY_MATCHES();
    CHECK(matches);
    CHECK(sb_version() == SB_VERSION);
    CHECK(sb_struct_size("sb_nothing") == 0);
    CHECK(sb_struct_size(nullptr) == 0);

    const std::string header = text_of_file(source_folder() / "runtime/include/spellbench/spellbench.h");
    const std::string start = "typedef struct ";
    for (std::size_t at = header.find(start); at != std::string::npos; at = header.find(start, at)) {
        at += start.size();
        const std::string name = header.substr(at, header.find(' ', at) - at);
        INFO(name << " belongs in SB_STRUCTS");
        CHECK(sb_struct_size(name.c_str()) > 0);
    }
}

TEST_CASE_METHOD(Duel, "an id is checked when it is found, and when it is used") {
    sb_id id = 0;
    CHECK(sb_find_id(content, SB_ID_SKILL, "blot", &id) == SB_UNKNOWN_NAME);
    CHECK(last_message() == "unknown skill 'blot'; did you mean 'bolt'?");
    REQUIRE(sb_find_id(content, SB_ID_EFFECT, "burn", &id) == SB_OK);
    CHECK(id == sb_id_of("burn"));
    CHECK(sb_id_of("a") == 0xaf63dc4c8601ec8c);
    CHECK(sb_cast_by_id(world, mage, id, orc) == SB_UNKNOWN_NAME);
    CHECK(sb_cast_by_id(world, mage, 0, orc) == SB_BAD_ARGUMENT);
}

TEST_CASE_METHOD(Duel, "an id names the same thing after a swap of content") {
    const sb_effect_def burn{.source = mage, .effect_id = sb_id_of("burn")};
    REQUIRE(sb_keep_events(world, SB_EVENT_BIT(SB_EVENT_APPLIED)) == SB_OK);
    REQUIRE(sb_apply(world, &burn, mage, 1) == SB_OK);
    const sb_content shifted = load_content_with_acid();
    REQUIRE(sb_swap_content(world, shifted) == SB_OK);
    sb_release_content(shifted);
    REQUIRE(sb_apply(world, &burn, orc, 1) == SB_OK);

    CHECK(std::string(list(sb_instances, orc)[0].effect) == "burn");
    CHECK(list(sb_instances, orc)[0].effect_id == burn.effect_id);
    const auto events = drain();
    REQUIRE(events.size() == 2);
    for (const sb_event& event : events) {
        CHECK(event.effect_id == burn.effect_id);
        CHECK(event.expires == 3);
    }
}

TEST_CASE_METHOD(Duel, "a cast bar and a cooldown sweep can be drawn") {
    const sb_id bolt = sb_id_of("bolt");
    advance(1);
    REQUIRE(sb_cast_by_id(world, mage, bolt, orc) == SB_OK);
    advance(0.25);
    const sb_actor_info caster = describe(mage);
    CHECK(caster.casting_id == bolt);
    CHECK(caster.cast_began == 1);
    CHECK(caster.cast_ends == 1.5);
    CHECK(std::isinf(caster.remaining));
    sb_skill skill{};
    REQUIRE(sb_describe_skill(world, mage, bolt, &skill) == SB_OK);
    CHECK(skill.cooldown == 3.75);
    CHECK(skill.whole_cooldown == 4);
    CHECK(skill.casts_as_id == bolt);
}

TEST_CASE_METHOD(Duel, "worlds come and go while another thread uses its own") {
    std::atomic<bool> done = false;
    int failures = 0;
    std::thread player([&] {
        while (!done) failures += sb_advance(world, 0.01) != SB_OK;
    });
    std::vector<sb_world> others(600);
    for (sb_world& other : others) CHECK(sb_create_world(content, 1, nullptr, &other) == SB_OK);
    for (const sb_world other : others) CHECK(sb_destroy_world(other) == SB_OK);
    done = true;
    player.join();
    CHECK(failures == 0);
    CHECK(sb_advance(UINT64_MAX, 1) == SB_BAD_HANDLE);
}
