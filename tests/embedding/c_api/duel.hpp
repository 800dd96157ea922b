#pragma once

#include <catch2/catch_test_macros.hpp>
#include <span>
#include <string>

#include "spellbench/spellbench.h"
#include "tests/support/folders.hpp"

namespace spellbench::testing {

inline std::string duel_bundle() { return text_of_file(source_folder() / "tests/embedding/duel.json"); }

inline std::string duel_bundle_with(std::string_view old_text, std::string_view new_text) {
    std::string bundle = duel_bundle();
    return bundle.replace(bundle.find(old_text), old_text.size(), new_text);
}

inline sb_content load_content(const std::string& bundle) {
    sb_content content = 0;
    const sb_result result = sb_load_content(bundle.data(), bundle.size(), "duel.json", &content);
    INFO(sb_message());
    REQUIRE(result == SB_OK);
    return content;
}

/// With an effect that sorts first, so that every other's id shifts.
inline sb_content load_content_with_acid() {
    return load_content(duel_bundle_with(R"("burn": {)", R"("acid": {"damage": {"amount": 7}}, "burn": {)"));
}

inline std::string last_message() { return sb_message(); }

/// A mage and an orc in a world of duel.json, through the C API alone.
struct Duel {
    Duel() : Duel(duel_bundle()) {}
    explicit Duel(const std::string& bundle) : content(load_content(bundle)) {
        REQUIRE(sb_create_world(content, 1, nullptr, &world) == SB_OK);
        mage = spawn({.from = "mage"});
        orc = spawn({.name = "orc"});
    }
    Duel(const Duel&) = delete;
    Duel& operator=(const Duel&) = delete;
    ~Duel() {
        sb_destroy_world(world);
        sb_release_content(content);
    }

    [[nodiscard]] sb_actor spawn(const sb_spawn_def& def) const {
        sb_actor actor = 0;
        REQUIRE(sb_spawn(world, &def, &actor) == SB_OK);
        return actor;
    }
    sb_result apply(const char* effect, sb_actor target, std::uint32_t stacks = 1) const {
        const sb_effect_def def{.effect = effect, .source = mage};
        return sb_apply(world, &def, target, stacks);
    }
    void advance(double seconds) const { REQUIRE(sb_advance(world, seconds) == SB_OK); }
    double value(sb_actor actor, const char* attribute) const {
        double found = 0;
        REQUIRE(sb_value(world, actor, attribute, &found) == SB_OK);
        return found;
    }
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t found = 0;
        REQUIRE(sb_hash(world, &found) == SB_OK);
        return found;
    }
    [[nodiscard]] sb_actor_info describe(sb_actor actor) const {
        sb_actor_info info{};
        REQUIRE(sb_describe_actor(world, actor, &info) == SB_OK);
        return info;
    }
    template <class Item>
    std::span<const Item> list(sb_result (*function)(sb_world, sb_actor, const Item**, size_t*), sb_actor actor) const {
        const Item* items = nullptr;
        std::size_t count = 0;
        REQUIRE(function(world, actor, &items, &count) == SB_OK);
        return {items, count};
    }
    [[nodiscard]] std::span<const sb_event> drain() const {
        const sb_event* events = nullptr;
        std::size_t count = 0;
        REQUIRE(sb_drain_events(world, &events, &count) == SB_OK);
        return {events, count};
    }
    sb_listener listen(const char* point, sb_listener_function function, void* user = nullptr) const {
        sb_listener listener = 0;
        REQUIRE(sb_listen(world, point, function, user, &listener) == SB_OK);
        return listener;
    }

    sb_content content;
    sb_world world = 0;
    sb_actor mage = 0, orc = 0;
};

}  // namespace spellbench::testing
