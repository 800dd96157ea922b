#pragma once

// What a World tells about itself. Texts stay valid until the World next changes.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "spellbench/ids.hpp"
#include "spellbench/number.hpp"
#include "spellbench/words.hpp"

// Hides the macros of windows.h and Xlib.h until the end of this file.
#include "spellbench/macro_guard.hpp"

namespace spellbench {

/// A straight part of a motion. Standing still is a leg from a point to itself.
struct Leg {
    Vector from, to;
    Time start, duration;

    [[nodiscard]] Time end() const { return start + duration; }
    /// Exact for the instant asked, which is not before `start`.
    [[nodiscard]] Vector position_at(Time time) const;
};

struct ActorView {
    ActorId id = ActorId::None;
    std::string_view name, team;
    bool alive = true;
    Number level;
    Vector position;
    Number facing;
    std::optional<Leg> leg;  ///< The part of its motion that it is on, if it is moving or chasing.
    bool locked = false;
    SkillId casting = SkillId::None;
    Time cast_ends;
    Number body_radius;
    ActorId summoner = ActorId::None;
    std::optional<Time> remaining;  ///< Until a summon's time is up.
    Time cast_began;
    bool cast_is_held = false;  ///< The cast waits for its release, which comes at `cast_ends` at the latest.
    std::uint64_t turns = 0;    ///< How many of its turns have ended.
    bool has_acted = false;     ///< Whether its turn in this round has ended.
};

/// A circle, a cone (`angle` below 360) or a strip (`width`), as its formulas came out.
struct AreaSize {
    Number radius, inner_radius;
    Number angle = 360;
    std::optional<Number> width;
};

/// A projectile, zone, aura or bounce.
struct ObjectView {
    ObjectId id = ObjectId::None;  ///< `None` for an aura.
    ObjectForm form = ObjectForm::Projectile;
    SkillId skill = SkillId::None;   ///< The skill that it came from, if any.
    EffectId aura = EffectId::None;  ///< The effect whose aura it is, if any.
    ActorId source = ActorId::None;
    Vector position;
    Number facing;
    AreaSize size;  ///< A zone's area, a projectile's radius, or a bounce's range.
    Time born;
    std::string_view fx;            ///< That of `skill`.
    std::optional<Time> remaining;  ///< Until a zone's time is up.
};

struct InstanceView {
    InstanceId id = InstanceId::None;
    EffectId effect = EffectId::None;
    ActorId source = ActorId::None;
    std::uint32_t stacks = 0;
    Number level;
    bool paused = false;
    std::optional<Time> remaining;    ///< Nothing if infinite.
    std::optional<Time> until_tick;   ///< Nothing if it does not tick.
    std::optional<Number> shield;     ///< What is left of it.
    EventId applied = EventId::None;  ///< Its latest application.
    /// What its latest application gave it, or `remaining` if that is more. Nothing if infinite.
    std::optional<Time> duration;
    bool counts_turns = false;  ///< Its times are its target's turns, and not seconds.
    std::vector<std::pair<std::string_view, Number>> data;
};

/// One tag that an actor has been granted itself, not through a descendant.
struct TagView {
    TagId tag = TagId::None;
    std::uint32_t added = 0;  ///< By `add_tag` and the actor's own `tags`.
    std::vector<InstanceId> instances;
    SkillId cast = SkillId::None;
};

/// A shared cooldown that is running.
struct SharedWaitView {
    std::string_view group;
    Time remaining;
    bool counts_turns = false;
    Time whole;  ///< The wait that `remaining` is the rest of.
};

/// A skill's `recast`, while its window is open.
struct RecastView {
    Time remaining;
    bool counts_turns = false;
    std::uint32_t uses_left = 0;
    Time whole;  ///< How long it was when it opened.
};

struct SkillView {
    SkillId skill = SkillId::None;
    std::uint32_t charges = 0;
    Time cooldown;  ///< Until the next charge returns; 0 if none is missing.
    std::uint32_t max_charges = 0;
    Time whole_cooldown;        ///< The whole of the wait that `cooldown` is the rest of.
    bool counts_turns = false;  ///< Those two are its caster's turns, and not seconds.
    /// `cooldown` has yet to start: it waits for a release, the cast's end, or the end of a recast window.
    bool cooldown_is_pending = false;
    Number rank;
    /// What is cast when it is asked for: itself, or a replacement or recast, whose cooldown `World::skill` gives.
    SkillId casts_as = SkillId::None;
    std::optional<SharedWaitView> shared_wait;  ///< The longest of its groups'.
    std::optional<RecastView> recast;           ///< The window that asking for it would use.
};

/// A number that dice may decide. Without dice, the three are equal.
struct Spread {
    Number least, mean, most;
    friend bool operator==(const Spread&, const Spread&) = default;
};

struct CostPreview {
    AttributeId attribute = AttributeId::None;
    Spread amount;
};

/// What a cast would cost, and do to its target if it reached that. docs/hud.md says what counts.
struct CastPreview {
    SkillId skill = SkillId::None;   ///< The one that would be cast: that asked for, or a replacement or recast.
    std::optional<Refusal> refusal;  ///< As from `can_cast`. The numbers are filled in either way.
    std::vector<CostPreview> costs;
    Spread damage;     ///< Of its hits and their instant effects, after talents and stages and before shields.
    Spread over_time;  ///< Of all the ticks of the effects that its hits apply.
    /// It may deal more than is counted: through commands, further projectiles or the like.
    bool may_deal_more = false;
    /// It has too many dice or landings to try them all, so the numbers are estimates.
    bool is_estimate = false;
    std::optional<Fault> fault;  ///< Why a formula had no value, and counted as 0.
};

struct RoundView {
    std::uint64_t number = 1;
    ActorId acting = ActorId::None;  ///< Whose turn is on, if the scenario plays the rounds.
};

struct MachineView {
    std::string_view state;
    Time entered;
    std::vector<std::pair<std::string_view, Number>> data;
};

/// A formula's value, or 0 and the reason that it has none.
struct Reading {
    Number value;
    std::optional<Fault> fault;
};

/// A description with its numbers worked out.
struct Description {
    std::string text;
    std::optional<Fault> fault;  ///< Why the first number that is shown as `?` has no value.
};

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"  // NOLINT(readability-duplicate-include): brings the macros back.
