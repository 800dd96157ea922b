#include "runtime/flow/motion.hpp"

namespace spellbench {
namespace {

using StepKind = MotionStep::Kind;

Vector destination(const MotionStep& step, const Vector& from, Arithmetic& arithmetic) {
    if (step.kind == StepKind::By) {
        return {arithmetic.add(from.x, step.point.x), arithmetic.add(from.y, step.point.y),
                arithmetic.add(from.z, step.point.z)};
    }
    if (step.kind == StepKind::Toward && from == step.point && step.amount < 0)
        return from + Heading(step.aim_facing).step(-step.amount);
    if (step.kind == StepKind::To || from == step.point || step.amount >= distance(from, step.point)) return step.point;
    return along(from, step.point, step.amount);
}

Leg leg_for(const MotionStep& step, const Vector& from, Time now, Arithmetic& arithmetic) {
    if (step.kind == StepKind::Wait) return {from, from, now, step.amount};
    const Vector to = destination(step, from, arithmetic);
    if (step.speed == 0) return {from, to, now, step.duration};
    // A slanting `toward` ends on a rounded point, which must not change the distance that it was told to cover.
    const bool covers_its_distance = step.kind == StepKind::Toward && to != step.point;
    const Number length = covers_its_distance ? abs(step.amount) : distance(from, to, arithmetic);
    return {from, to, now, arithmetic.divide(length, step.speed)};
}

bool repeats(MotionStep& begin, Time now) {
    ++begin.passes_done;
    const bool took_time = now != begin.pass_began;
    begin.pass_began = now;
    return took_time && (begin.amount < 0 || begin.passes_done < begin.amount.whole());
}

}  // namespace

Vector Leg::position_at(Time time) const {
    const Time elapsed = time - start;
    if (elapsed >= duration) return to;
    return elapsed == 0 ? from : between(from, to, elapsed, duration);
}

std::optional<Leg> next_leg(std::span<MotionStep> steps, std::uint32_t& cursor, Pose& pose, Time now,
                            Arithmetic& arithmetic) {
    while (cursor < steps.size()) {
        MotionStep& step = steps[cursor++];
        if (step.kind == StepKind::Begin) {
            step.passes_done = 0;
            step.pass_began = now;
            if (step.amount == 0) cursor = step.partner + 1;
        } else if (step.kind == StepKind::End) {
            if (repeats(steps[step.partner], now)) cursor = step.partner + 1;
        } else {
            const Leg leg = leg_for(step, pose.position, now, arithmetic);
            const Vector stride = leg.to - leg.from;
            if (step.kind != StepKind::Toward && covers_ground(stride)) pose.facing = facing_of(stride);
            if (leg.duration > 0) return leg;
            pose.position = leg.to;
        }
    }
    return std::nullopt;
}

}  // namespace spellbench
