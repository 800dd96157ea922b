#pragma once

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>

#include "runtime/content/compile.hpp"
#include "spellbench/events.hpp"
#include "spellbench/world.hpp"
#include "tests/runtime/support/bundles.hpp"

namespace spellbench::testing {

inline constexpr std::string_view engine_bundle = R"json({"format": 1, "life": "health",
    "attributes": {"health": {"default": 1000}, "attack": {"default": 10}},
    "effects": {
        "ring": {"duration_policy": "infinite",
                 "modifiers": [{"attribute": "attack", "op": "add", "magnitude": "caller.bonus"}]},
        "chill": {"duration_policy": "infinite", "stacking": {"limit": 5}},
        "warmth": {"duration_policy": "infinite", "modifiers": [{"attribute": "attack", "op": "add", "magnitude": 1}]},
        "hearth": {"duration_policy": "infinite", "aura": {"area": {"radius": 9}, "targets": "others", "effects": ["warmth"]}}},
    "skills": {
        "dash": {"duration": 0.5, "moves": [{"distance": 5, "duration": 0.5}]},
        "nova": {"hits": [{"area": {"radius": 9}, "max_targets": 1, "damage": {"amount": 10}}]},
        "chain": {"hits": [{"bounce": {"jumps": 2, "range": 9}, "damage": {"amount": 10}}]},
        "mortar": {"aim": "point", "max_hold": 9, "duration": 0.5, "data": {"power": 1},
                   "hits": [{"at": 0.25, "area": {"radius": 1}, "damage": {"amount": "data.power + cast.held"}}]},
        "bolt": {"aim": "point", "hits": [{"projectile": {"speed": 10, "range": 20}, "damage": {"amount": 10}}]},
        "swing": {"duration": 1, "data": {"bonus": 0}, "hits": [
            {"signal": "blade", "at": 0.25, "area": {"radius": 3}, "once_per_cast": true, "damage": {"amount": 10},
             "on_hit": [{"do": "set_data", "key": "bonus", "value": "data.bonus + 1"}]},
            {"signal": "blade", "at": 0.25, "targets": "self", "damage": {"amount": "data.bonus"}}]},
        "flick": {"hits": [{"signal": "snap", "at": 0.25, "area": {"radius": 3}, "damage": {"amount": 10}}]},
        "grenade": {"aim": "point", "hits": [{"damage": {"amount": 10}, "projectile": {
            "speed": 10, "range": 20, "pierce": 1, "flown_by_game": true,
            "ends_in": [{"area": {"radius": 1}, "damage": {"amount": 100}}]}}]}},
    "actors": {"hero": {"skills": ["dash", "nova", "chain", "mortar", "bolt", "swing", "flick", "grenade"]},
               "hound": {"chase_speed": 4}}})json";

/// A hero at the origin, who faces an orc at 2 m and an ogre at 6 m along z.
struct EngineGame {
    EngineGame() {
        world.record_to(&log);
        hero = world.spawn({.from = "hero", .team = "good"});
        orc = world.spawn({.id = "orc", .team = "orcs", .position = Vector{0, 0, 2}});
        ogre = world.spawn({.id = "ogre", .team = "orcs", .position = Vector{0, 0, 6}});
    }

    [[nodiscard]] SkillId skill(std::string_view id) const { return world.database()->skill(id); }
    [[nodiscard]] EffectId effect(std::string_view id) const { return world.database()->effect(id); }
    [[nodiscard]] Number lost(ActorId actor) const { return 1000 - *world.value(actor, world.database()->life); }
    [[nodiscard]] Number attack(ActorId actor) const {
        return *world.value(actor, world.database()->attribute("attack"));
    }
    [[nodiscard]] Vector position(ActorId actor) const { return world.actor(actor)->position; }
    [[nodiscard]] std::size_t count(EventKind kind) const { return std::ranges::count(log.events, kind, &Event::kind); }

    Outcome sync(ActorId actor, Vector to) { return world.sync(std::array{ActorPose{actor, to}}); }
    Outcome land(CastHandle cast, std::vector<ActorId> targets) { return world.land(cast, "blade", targets); }
    ObjectId shoot(std::string_view id) {
        REQUIRE(world.cast({.caster = hero, .skill = skill(id), .point = Vector{0, 0, 10}}));
        return world.objects().back().id;
    }
    InstanceId wear_ring(Number bonus) {
        const CallerValue set[]{{"bonus", bonus}};
        return world.apply({.effect = effect("ring"), .target = hero, .set = set}).instance;
    }
    /// Locks the orc and pushes it 4 m along x in 1 s. It takes 7 damage on arriving.
    void push() {
        Problems problems;
        REQUIRE(world.send(compile_command(definitions_of(*world.database()),
                                           R"({"do": "move", "source": "hero", "target": "orc", "lock": true,
            "motion": {"by": [4, 0, 0], "speed": 4}, "then": [{"do": "damage", "amount": 7}]})",
                                           problems)));
    }
    /// Across the z axis.
    void build_wall(Number z) {
        world.set_filter({[z](const Sightline& line) { return (line.from.z < z) == (line.to.z < z); },
                          [z](const Stretch& piece) {
                              return piece.from.z <= z && z <= piece.to.z ? std::optional(z - piece.from.z)
                                                                          : std::nullopt;
                          }});
    }

    EventLog log;
    World world{compile_or_fail(std::string(engine_bundle)), 7};
    ActorId hero{}, orc{}, ogre{};
};

}  // namespace spellbench::testing
