#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <vector>

#include "tests/embedding/c_api/duel.hpp"

// The C# tests cross the boundary with each of these calls too. The rules behind them are tested in tests/runtime.

using namespace spellbench::testing;

namespace {

std::string engine_bundle() { return text_of_file(source_folder() / "tests/embedding/engine.json"); }

/// The orc stands 2 m in front of the mage.
struct Engine : Duel {
    Engine() : Duel(engine_bundle()) { REQUIRE(sync(orc, {0, 0, 2}) == SB_OK); }

    [[nodiscard]] sb_result sync(sb_actor actor, sb_vector position) const {
        const sb_pose pose{.actor = actor, .position = position};
        return sb_sync(world, &pose, 1);
    }
    sb_cast_handle cast(const char* skill) const {
        const sb_cast_def def{.caster = mage, .skill = skill};
        sb_cast_handle handle = 0;
        REQUIRE(sb_start_cast(world, &def, &handle) == SB_OK);
        return handle;
    }
};

}  // namespace

TEST_CASE_METHOD(Engine, "a synced dash goes on, and a bad pose moves nobody") {
    cast("dash");
    advance(0.25);
    REQUIRE(sync(mage, {1, 0, 0}) == SB_OK);
    sb_vector velocity{};
    REQUIRE(sb_wanted_velocity(world, mage, &velocity) == SB_OK);
    CHECK(velocity.z == 10);

    const std::uint64_t before = hash();
    const sb_pose poses[]{{.actor = mage}, {.actor = orc, .has_facing = true, .facing = NAN}};
    CHECK(sb_sync(world, poses, 2) == SB_BAD_ARGUMENT);
    CHECK(sb_sync(world, nullptr, 1) == SB_BAD_ARGUMENT);
    CHECK(hash() == before);
    CHECK(sb_sync(world, nullptr, 0) == SB_OK);
    CHECK(sync(99, {}) == SB_NO_ACTOR);
}

TEST_CASE_METHOD(Engine, "a misspelt signal or datum is an unknown name, and a finished cast a refusal") {
    const sb_cast_handle swing = cast("swing");
    CHECK(sb_land(world, swing, "blaed", &orc, 1) == SB_UNKNOWN_NAME);
    CHECK_THAT(last_message(), Catch::Matchers::EndsWith("did you mean 'blade'?"));
    CHECK(sb_land(world, swing, "blade", nullptr, 0) == SB_OK);
    CHECK(value(orc, "health") == 100);
    CHECK(sb_land(world, swing, "blade", &orc, 1) == SB_OK);
    CHECK(value(orc, "health") == 90);
    advance(2);
    CHECK(sb_cancel_cast(world, swing) == SB_REFUSED);
    CHECK(last_message() == "no_target");

    const sb_caller_value datum{"chrage", 5};
    const sb_cast_def def{.caster = mage, .skill = "mortar", .has_point = true, .values = &datum, .value_count = 1};
    sb_cast_handle handle = 7;
    CHECK(sb_start_cast(world, &def, &handle) == SB_UNKNOWN_NAME);
    CHECK(handle == 7);
}

TEST_CASE_METHOD(Engine, "a filter may read its world, and not change it") {
    std::vector<sb_result> results;
    const auto admits = [](sb_world inside, const sb_sightline* line, void* user) {
        double health = 0;
        const sb_spawn_def def{};
        sb_actor actor = 0;
        *static_cast<std::vector<sb_result>*>(user) = {sb_value(inside, line->target, "health", &health),
                                                       sb_despawn(inside, line->target),
                                                       sb_spawn(inside, &def, &actor),
                                                       sb_advance(inside, 1),
                                                       sb_set_filter(inside, nullptr, nullptr, nullptr),
                                                       sb_destroy_world(inside)};
        return false;
    };
    REQUIRE(sb_set_filter(world, admits, nullptr, &results) == SB_OK);
    cast("nova");
    CHECK(results == std::vector{SB_OK, SB_NOT_NOW, SB_NOT_NOW, SB_NOT_NOW, SB_NOT_NOW, SB_NOT_NOW});
    CHECK(value(orc, "health") == 100);
}

TEST_CASE_METHOD(Engine, "a HUD's reads change nothing, and check their arguments") {
    const std::uint64_t before = hash();
    sb_cast_def def{.caster = mage, .target = orc, .skill = "fireball"};
    sb_cast_preview preview{};
    CHECK(sb_can_cast(world, &def) == SB_OK);
    REQUIRE(sb_preview(world, &def, &preview) == SB_OK);
    CHECK(preview.damage.mean == 42);
    REQUIRE(preview.cost_count == 1);
    CHECK(preview.costs[0].attribute_id == sb_id_of("mana"));
    def.target = 99;
    CHECK(sb_preview(world, &def, &preview) == SB_NO_ACTOR);

    sb_asset asset{};
    sb_asset_info info{};
    CHECK(sb_describe_asset(world, &asset, nullptr, &info) == SB_BAD_ARGUMENT);
    asset.actor = "maeg";
    CHECK(sb_describe_asset(world, &asset, nullptr, &info) == SB_UNKNOWN_NAME);
    CHECK(hash() == before);
}
