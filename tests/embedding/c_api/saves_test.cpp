#include "tests/embedding/c_api/duel.hpp"

using namespace spellbench::testing;

TEST_CASE_METHOD(Duel, "a save restores under patched content, and says what it dropped") {
    REQUIRE(apply("burn", orc) == SB_OK);
    advance(1);
    const void* bytes = nullptr;
    std::size_t size = 0;
    REQUIRE(sb_save(world, &bytes, &size) == SB_OK);

    const Duel patched(duel_bundle_with(R"("burn": {)", R"("scald": {)"));
    CHECK(sb_restore_same_content(patched.world, bytes, size) == SB_BAD_INPUT);
    REQUIRE(sb_restore(patched.world, bytes, size) == SB_OK);
    CHECK(patched.value(orc, "health") == 98);
    sb_restore_report report{};
    REQUIRE(sb_last_restore(patched.world, &report) == SB_OK);
    CHECK(report.content_changed);
    REQUIRE(report.dropped_count == 1);
    CHECK(std::string(report.dropped[0]) == "the effect 'burn' is gone");
    CHECK(sb_restore_same_content(world, bytes, size) == SB_OK);
}

TEST_CASE_METHOD(Duel, "an actor is carried to another world") {
    REQUIRE(apply("might", mage) == SB_OK);
    const void* bytes = nullptr;
    std::size_t size = 0;
    CHECK(sb_save_actor(world, 99, &bytes, &size) == SB_NO_ACTOR);
    REQUIRE(sb_save_actor(world, mage, &bytes, &size) == SB_OK);

    const Duel next;
    sb_actor arrived = 0;
    CHECK(sb_load_actor(next.world, bytes, size - 1, nullptr, nullptr, &arrived) == SB_BAD_INPUT);
    REQUIRE(sb_load_actor(next.world, bytes, size, nullptr, nullptr, &arrived) == SB_OK);
    CHECK(next.value(arrived, "power") == 15);
}
