#pragma once

// What a World tells about itself. Texts stay valid until the World next changes.

#include <optional>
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
};

/// One tag that an actor has been granted itself, not through a descendant.
struct TagView {
    TagId tag = TagId::None;
    std::uint32_t added = 0;  ///< By `add_tag` and the actor's own `tags`.
    std::vector<InstanceId> instances;
    SkillId cast = SkillId::None;
};

struct SkillView {
    SkillId skill = SkillId::None;
    std::uint32_t charges = 0;
    Time cooldown;  ///< Until the next charge returns; 0 if none is missing.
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

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"
