#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "runtime/content/effect_def.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/ids.hpp"
#include "runtime/core/vocabulary.hpp"
#include "runtime/flow/machine_core.hpp"
#include "runtime/flow/motion.hpp"
#include "runtime/formula/formula.hpp"
#include "runtime/sim/state/schedule.hpp"

// The plain records that a World's state is made of.
namespace spellbench::rules {

struct Actor;
struct Instance;
struct Cast;
struct Machine;
using ActorSlot = Slot<Actor>;
using InstanceSlot = Slot<Instance>;

/// Stands for a caller value that nobody set, or a moment that has not happened. It lies past the bound.
inline constexpr Number unset = Number::from_millionths(INT64_MIN);

/// An entry of the Database's catalogue (book 0), or of one that came with a host's command.
struct CatalogueEntry {
    std::uint32_t book = 0;
    std::uint32_t index = UINT32_MAX;
};

/// What the words of a formula or a command mean at the place and moment in hand.
struct Situation {
    std::array<ActorSlot, static_cast<std::size_t>(Role::Named)> actors{};
    ActorSlot dice_owner;  ///< No slot: the scenario.
    Slot<Machine> machine;
    std::uint32_t stacks = 1;
    bool has_level = false;  ///< Whether it is an effect's, whose level an `apply` passes on.
    Symbol dice{};
    Number level, amount, absorbed, overkill, overheal;

    ActorSlot& operator[](Role role) { return actors[static_cast<std::size_t>(role)]; }
    ActorSlot operator[](Role role) const { return actors[static_cast<std::size_t>(role)]; }
};

/// Says that a reaction caused the work in hand, and so must not answer it.
struct Mark {
    EffectId effect = EffectId::None;
    std::uint32_t reaction = 0;
    friend bool operator==(const Mark&, const Mark&) = default;
};

/// One held modifier of one instance, in a ring of those on the same attribute, oldest first.
struct HeldModifier {
    Slot<HeldModifier> previous, next;
    Number value;  ///< Magnitude × multiplier.
    InstanceSlot instance;
    std::uint32_t stacks = 1;  ///< 1 without `per_stack`.
    std::uint32_t group = 0;
    ModifierOp op = ModifierOp::Add;
    bool active = false;
    bool stale = false;  ///< Something that it reads `live` has changed.
};

struct AttributeState {
    Number base, current;
    /// Most held modifiers simply add. Their total is kept, so that the ring is walked only if others are active.
    std::int64_t plain_total = 0;
    std::uint32_t intricate_count = 0;
    Slot<HeldModifier> oldest;
};

struct Bounds {
    Number min = -Number::max(), max = Number::max();
};

struct Instance {
    InstanceSlot older, newer;
    InstanceId id = InstanceId::None;
    Number level;
    // From here to `paused` is all that a fixed tick reads.
    EventId applied = EventId::None;  ///< Its latest application.
    Time period;
    EffectId effect = EffectId::None;
    ActorSlot source, target;
    std::uint32_t stacks = 1;
    Slot<Timer> tick;
    bool paused = false;
    std::uint8_t flips = 0;  ///< In the settling in hand.
    Slot<Timer> expiry;
    Slot<Number> memory;              ///< Laid out by `InstanceMemory`.
    Slot<HeldModifier> held;          ///< One for each of the effect's `held`.
    std::uint32_t watcher_place = 0;  ///< In its source's `watchers`, if it is there.
};

struct TagCount {
    std::uint32_t total = 0;
    std::uint32_t added = 0;  ///< The part of it that `remove_tag` can take.
    TagId tag = TagId::None;
};

/// Exists only for a skill that differs from "as learned, with every charge".
struct SkillState {
    enum class Learning : std::uint8_t { AsSpawned, Granted, Revoked };

    SkillId skill = SkillId::None;
    std::uint32_t missing_charges = 0;
    Slot<Timer> charge;
    Learning learning = Learning::AsSpawned;
    Time cooldown;
    Time tried = unset;  ///< When the rotation last cast it, or had it blocked.
    EventId last_cast = EventId::None;
};

struct DiceStream {
    Symbol asset{};
    std::uint64_t draws = 0;
    std::optional<Hasher> start;  ///< The seed, the owner and the asset, hashed at the first draw.
};

/// Lives until its last move, hit or end has happened.
struct Cast {
    SkillId skill = SkillId::None;
    ActorSlot caster, target;
    std::uint32_t pending = 0;
    std::uint64_t serial = 0;
    EventId event = EventId::None;
    Time began;
    Number level, time_scale;
    List<Slot<Timer>> timers;  ///< Its moves, its hits, then its end.
    List<Mark> marks;
    std::uint32_t place = 0;  ///< In its caster's `casts`.
};

/// A hit on its way to the targets that it picked.
struct Flight {
    SkillId skill = SkillId::None;
    std::uint32_t hit = 0;
    ActorSlot source;
    Number level;
    EventId launch = EventId::None;
    List<ActorSlot> targets;
    List<Number> source_capture;
};

struct Motion {
    enum class Kind : std::uint8_t { Move, Dash, Chase };

    Slot<Timer> timer;
    Kind kind = Kind::Chase;
    bool locks = false;
    Leg leg;
    Time paused_at = unset;
    EventId event = EventId::None;
    std::uint64_t cast_serial = 0;  ///< Of a dash.
    // The rest is for a `move`.
    CatalogueEntry move;
    List<MotionStep> steps;
    std::uint32_t cursor = 0;
    ActorSlot jump_source;
    Situation situation;
    List<Number> callers;
};

struct Machine {
    ActorSlot owner;  ///< No slot: the procedure.
    Slot<Timer> update, look;
    List<Number> data;
    MachineCore core;
    EventId entered = EventId::None;
    Time stuck_at = unset;
    bool running = false;
    bool restless = false;  ///< Looks at every instant, not only when something that it reads has changed.
    std::uint32_t restless_place = 0, counting_place = 0;  ///< In the State's two lists of machines, if it is there.
};

struct Actor {
    /// Lasting things that still need its values; a despawned actor's memory is freed with the last of them.
    std::uint32_t users = 0;
    ActorId id = ActorId::None;
    bool alive = true;
    bool present = true;  ///< False once despawned.
    bool unsettled = false;
    /// Those of its instances' effects, so that a step walks them only if there can be something to find. A flag may
    /// outlast the instances that set it; the next walk that finds none clears it.
    Flags<Trait> traits;
    Flags<ActionPoint> reacts_to;
    Slot<Machine> machine;
    Number level;

    InstanceSlot oldest, newest;
    std::uint32_t instance_count = 0;
    ActorSlot killer;               ///< Who dealt `wound`.
    EventId wound = EventId::None;  ///< What last lowered its life. Both count only within that step.
    List<InstanceSlot> responders;  ///< Its instances whose effects have `Trait::Responds`, oldest first.
    List<TagCount> tags;            ///< Sorted by tag.
    List<InstanceSlot> watchers;    ///< Instances, on anyone, that read its attributes `live`.
    List<DiceStream> dice;

    List<SkillState> skills;  ///< Sorted by skill.
    List<Slot<Cast>> casts;
    Slot<Cast> running_cast;
    Slot<Motion> motion;
    Slot<Timer> think, extra_try;
    Vector position;  ///< While it moves, its motion knows better.
    Number facing;

    Symbol name_symbol{}, team{};
    List<char> name, team_name;  ///< `team_name` is empty where the two are the same.
    CatalogueEntry definition;
    EventId spawned = EventId::None;
};

}  // namespace spellbench::rules
