#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/geometry.hpp"
#include "runtime/core/ids.hpp"
#include "runtime/sim/effect_spec.hpp"

namespace spellbench {

/// One thing that a host did to a World: a call, or a listener's change to the action in hand. Only the fields of its
/// kind are set.
struct HostInput {
    enum class Kind : std::uint8_t {
        Spawn,
        Despawn,
        Place,
        Apply,
        ApplySpecOfVersion1,  ///< Only in old recordings, which read it as `ApplySpec`.
        Remove,
        Cast,
        GrantSkill,
        RevokeSkill,
        Send,
        ShouldStop,  ///< Only when it recorded a fault.
        SetAmount,
        Block,
        ApplySpec,
    };

    Kind kind = Kind::Spawn;
    Time at;
    /// The firing or the arrival whose listener or callback did it. `None` between steps.
    EventId within = EventId::None;
    ActorId source = ActorId::None, target = ActorId::None;
    EffectId effect = EffectId::None;
    SkillId skill = SkillId::None;
    std::optional<std::uint32_t> stacks;
    std::optional<Number> level, facing;
    std::optional<Vector> position;
    Number amount;
    std::vector<Number> callers;  ///< As in an `EffectSpec`.
    EffectSpec spec;
    std::string text;  ///< The id to spawn, or the command's JSON.
    std::string from;
    std::optional<std::string> team;
};

/// Hears of all that a World's state depends on besides its content, so that a run can be repeated elsewhere.
class HostObserver {
public:
    virtual ~HostObserver() = default;

    /// When it begins to observe, and after the state was replaced: restored, assigned or put under other content.
    virtual void on_start(std::uint64_t /*seed*/) {}
    virtual void before_replacing() {}
    /// Only while `wants_inputs` is set.
    virtual void on_input(HostInput& /*input*/) {}
    /// Where an arrival's callback runs, whether or not there is one.
    virtual void on_arrival(EventId /*arrived*/) {}
    /// May make calls on the World. Gives the span to advance by instead.
    virtual Time before_advance(Time span) { return span; }
    /// Only while `wants_inputs` is set.
    virtual void after_advance() {}

    bool wants_inputs = false;
};

}  // namespace spellbench
