#pragma once

#include <cstdint>

#include "runtime/core/event_words.hpp"
#include "runtime/core/ids.hpp"
#include "runtime/core/number.hpp"

namespace spellbench {

/// A text that an EventLog keeps for its events.
enum class TextId : std::uint32_t {};

/// One thing that happened. A fixed record: what `values`, `item` and `detail` hold depends on `kind`, so read them
/// through the functions below, or through `field_of`.
struct Event {
    EventId id = EventId::None;
    EventId cause = EventId::None;
    Time time;
    Number values[3];
    ActorId source = ActorId::None, target = ActorId::None;
    EffectId effect = EffectId::None;
    SkillId skill = SkillId::None;
    std::uint32_t item = 0;
    EventKind kind = EventKind::Fault;
    std::uint8_t detail = 0;
    /// `damage`, `heal`: the skill that it came from, through any effects, hooks and spawned actors.
    SkillId origin = SkillId::None;

    /// `applied`, `stacked`, `tick`, `tick_skipped`, `paused`, `resumed`, `removed`, `reaction`. `None` if instant.
    [[nodiscard]] InstanceId instance() const { return static_cast<InstanceId>(values[0].millionths()); }
    /// The same kinds but `reaction`: after the event, or what a removed instance had.
    [[nodiscard]] std::uint32_t stacks() const { return item; }
    /// `applied`, `stacked`: when the instance is due to expire; `Number::max()` if never.
    [[nodiscard]] Time expires() const { return values[1]; }
    /// `applied`, `stacked`: 0 if it does not tick.
    [[nodiscard]] Time period() const { return values[2]; }
    [[nodiscard]] Removal removal() const { return static_cast<Removal>(detail); }
    [[nodiscard]] Refusal refusal() const { return static_cast<Refusal>(detail); }

    /// `attribute`, `base`.
    [[nodiscard]] AttributeId attribute() const { return static_cast<AttributeId>(item); }
    [[nodiscard]] Number from() const { return values[0]; }
    [[nodiscard]] Number to() const { return values[1]; }
    /// `attribute`, `base`: the base after the change.
    [[nodiscard]] Number base() const { return values[2]; }

    /// `tag`.
    [[nodiscard]] TagId tag() const { return static_cast<TagId>(item); }
    [[nodiscard]] bool present() const { return detail != 0; }

    /// `stage`, `damage`, `heal`, `point`.
    [[nodiscard]] Number amount() const { return values[0]; }
    /// `stage`, `damage`. `None` if untyped.
    [[nodiscard]] DamageTypeId damage_type() const { return static_cast<DamageTypeId>(item); }
    /// `stage`: its place in the type's `stages`.
    [[nodiscard]] std::size_t stage() const { return static_cast<std::size_t>(values[1].millionths()); }
    [[nodiscard]] Number absorbed() const { return values[1]; }
    [[nodiscard]] Number overkill() const { return values[2]; }
    [[nodiscard]] Number overheal() const { return values[1]; }

    /// `cast`: how long the caster will be busy.
    [[nodiscard]] Time cast_duration() const { return values[0]; }
    /// `hit`, `launch`: its place in the skill's `hits`.
    [[nodiscard]] std::uint32_t hit_index() const { return item; }
    /// `launch`: the centre of its area on the ground, and the caster's facing.
    [[nodiscard]] Number centre_x() const { return values[0]; }
    [[nodiscard]] Number centre_z() const { return values[1]; }
    [[nodiscard]] Number facing() const { return values[2]; }
    /// `cooldown`: the charges that `source` now has, and when the next returns (this instant, if none is missing).
    [[nodiscard]] std::uint32_t charges() const { return item; }
    [[nodiscard]] Time next_charge() const { return values[0]; }

    /// `point`, `reaction`.
    [[nodiscard]] ActionPoint point() const { return static_cast<ActionPoint>(detail); }
    /// `point`, `reaction`: whom it fires on.
    [[nodiscard]] ActorId actor() const { return static_cast<ActorId>(item); }

    [[nodiscard]] Fault fault() const { return static_cast<Fault>(detail); }
    /// `blocked`: the reason. `state`: the state. `cue`: the cue. `fault`: the message.
    [[nodiscard]] TextId text() const { return static_cast<TextId>(item); }
};

}  // namespace spellbench
