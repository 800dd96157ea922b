#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// No part of such an area is farther from its centre along the ground.
constexpr Number reach_of(const AreaSize& size) { return size.radius + size.width.value_or(0); }

/// An area with its size worked out, put down at a place.
class PlacedArea {
public:
    /// What counts as inside: any part of a body, the same at any height, or a body's centre.
    enum class Test : std::uint8_t { Bodies, BodiesAtAnyHeight, Centres };

    PlacedArea(const AreaSize& size, const Pose& centre, Test test = Test::Bodies)
        : size_(size), centre_(centre), heading_(size.width ? centre.facing : Number{}), test_(test) {}

    [[nodiscard]] const AreaSize& size() const { return size_; }
    [[nodiscard]] const Pose& centre() const { return centre_; }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool contains(const Vector& position, Number body_radius) const;

private:
    [[nodiscard]] bool strip_contains(const Vector& offset, Number body) const;
    [[nodiscard]] bool cone_contains(const Vector& offset, Number body) const;

    AreaSize size_;
    Pose centre_;
    Heading heading_;
    Test test_;
};

/// `source` is that of the hit or command.
AreaSize size_of(Sim& sim, const AreaDef& area, const EvalScope& scope, ActorSlot source);
/// Nothing if its centre is on an actor who is not there.
std::optional<Pose> centre_of(Sim& sim, const AreaDef& area, const EvalScope& scope, ActorSlot source,
                              ActorSlot target);

}  // namespace spellbench::rules
