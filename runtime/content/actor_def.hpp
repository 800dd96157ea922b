#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "runtime/content/command_def.hpp"
#include "runtime/content/hit_def.hpp"
#include "runtime/flow/motion.hpp"

namespace spellbench {

struct RotationEntry {
    SkillId skill = SkillId::None;
    Formula when{1};
    RotationTarget target = RotationTarget::Enemy;
    std::optional<Targets> targets;
    std::optional<Formula> order_by, hold_for;
};

using RotationDef = std::vector<RotationEntry>;

struct TransitionDef {
    std::uint32_t to = 0;  ///< A place in `states`.
    Time after;
    Formula when{1};
};

struct StateDef {
    Name id;
    bool enabled = true;
    Commands on_enter, on_leave, on_update;
    Time every;  ///< 0 without `on_update`.
    std::optional<RotationDef> rotation;
    std::vector<TransitionDef> transitions;
};

struct MachineDef {
    std::uint32_t entrance = 0;
    std::vector<std::pair<std::string, Number>> data;  ///< Sorted by name.
    std::vector<StateDef> states;
    std::vector<SkillId> skills;     ///< That its states' rotations name; sorted, without repeats.
    bool counts_the_living = false;  ///< Whether some transition reads `alive(…)`.
};

/// An actor asset, or an entry of a scenario or a `spawn` merged over the asset that it is `from`.
struct ActorDef {
    Name id;
    std::string first_id;  ///< Its id before any rename. Its actors' dice go by this.
    Symbol written_in{};  ///< Made from the kind and first id of the asset that holds it; nothing for a host's command.
    std::uint32_t ordinal = 0;  ///< How many earlier entries of that asset have the same first id.
    std::optional<std::uint32_t> count;
    std::optional<Name> team;  ///< Nothing: the id as written.
    Symbol dice{};             ///< Names the dice stream of its rotation and machine; the same for every actor.
    Number level = 1;
    Number body_radius;
    StartingValues attributes;
    std::vector<TagId> tags;  ///< Repeats count.
    std::vector<EffectId> effects;
    std::vector<std::pair<SkillId, Formula>> ranks;  ///< Sorted by skill.
    std::vector<SkillId> listed_skills;              ///< Its `skills` field alone.
    std::vector<SkillId> skills;  ///< Sorted, without repeats, with those that its rotations and its states' name.
    Vector position;
    Number facing;
    RotationDef rotation;
    Time think = 0.1_n;
    std::optional<Formula> chase_speed;
    Number reach = 1;
    std::shared_ptr<const MachineDef> machine;  ///< Null if it has none.
};

/// What a leg works out when its motion starts.
struct LegDef {
    PlaceDef to;
    ActorRef toward;
    Formula distance, speed;
    std::optional<Formula> duration;
};

/// What a `move` command starts.
struct MoveDef {
    Symbol written_in{};        ///< As for an actor.
    std::uint32_t ordinal = 0;  ///< How many earlier moves that asset has.
    std::vector<MotionStep> steps;
    std::vector<LegDef> legs;  ///< One for each `To`, `By` and `Toward` step.
    bool lock = false, jump = false;
    Commands then;
};

/// The definitions that a World goes on needing after the command that used them has run.
struct Catalogue {
    std::vector<ActorDef> actors;
    std::vector<MoveDef> moves;
    std::vector<HitDef> hits;
};

/// A command that a host sent as JSON, compiled with the definitions that it brings.
struct HostCommand {
    Command command;
    Catalogue catalogue;             ///< Every `entry` within it and the command is a place here, not in the Database.
    std::string json;                ///< Compiling this again gives the same command; a saved World holds it.
    std::uint64_t content_hash = 0;  ///< Of the Database that it was compiled for.
};

}  // namespace spellbench
