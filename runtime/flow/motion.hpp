#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "runtime/core/geometry.hpp"
#include "spellbench/views.hpp"

namespace spellbench {

/// One instruction of a motion. A sequence is flattened to `Begin`, its motions, `End`.
struct MotionStep {
    enum class Kind : std::uint32_t { To, By, Wait, Toward, Begin, End };

    Kind kind = Kind::Wait;
    std::uint32_t partner = 0;  ///< `Begin` and `End`: the index of the matching step.
    Vector point;               ///< `To`: the goal. `By`: the offset. `Toward`: the aim, set when the motion starts.
    Number amount;              ///< `Wait`: seconds. `Toward`: distance. `Begin`: repeats, or -1 for ever.
    Number speed;               ///< 0: it takes `duration`.
    Time duration;
    Number aim_facing;             ///< `Toward`: the way of a push from the very spot of the aim.
    std::int64_t passes_done = 0;  ///< `Begin`, while running.
    Time pass_began;               ///< `Begin`, while running.
};
void fields_of(auto& io, MotionStep& r) {
    io(r.kind, r.partner, r.point, r.amount, r.speed, r.passes_done, r.pass_began);
    if (io.version >= 2) io(r.duration, r.aim_facing);
}

void fields_of(auto& io, Leg& r) { io(r.from, r.to, r.start, r.duration); }

/// The position and facing of a moving actor.
struct Pose {
    Vector position;
    Number facing;
};
void fields_of(auto& io, Pose& r) { io(r.position, r.facing); }

/// Runs `steps` from `cursor` until it reaches a leg that takes time, and returns that leg. Returns nothing at the end
/// of the motion. Legs that take no time are carried out on the way. Both kinds of leg update `pose`.
std::optional<Leg> next_leg(std::span<MotionStep> steps, std::uint32_t& cursor, Pose& pose, Time now,
                            Arithmetic& arithmetic);

}  // namespace spellbench
