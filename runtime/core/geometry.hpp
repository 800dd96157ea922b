#pragma once

#include "spellbench/number.hpp"

// Exact geometry in whole numbers, so that it is the same on every platform. Y is up; facing 0 looks along +z and
// facing 90 along +x.
namespace spellbench {

/// In millionths squared. Use it to compare lengths without a square root.
constexpr UnsignedWide length_squared(const Vector& v) {
    const auto square = [](Number n) { return static_cast<UnsignedWide>(Wide{n.millionths()} * n.millionths()); };
    return square(v.x) + square(v.y) + square(v.z);
}

/// Returns the greatest `length_squared` whose square root rounds to at most `length`. `length` must not be negative.
constexpr UnsignedWide squared_reach(Number length) {
    const auto side = static_cast<UnsignedWide>(length.millionths());
    return side * (side + 1);
}

Number distance(const Vector& from, const Vector& to, Arithmetic& arithmetic);

/// Returns the point `part` / `whole` of the way from `from` to `to`, rounding each coordinate once. `whole` must be
/// above 0.
Vector between(const Vector& from, const Vector& to, Number part, Number whole);

/// Returns the point at distance `length` from `from`, toward `to`. The two points must differ. A negative length goes
/// away from `to`.
Vector along(const Vector& from, const Vector& to, Number length);

/// The smaller angle between two facings, from 0 to 180.
Number angle_between(Number facing, Number other);

/// A facing as a direction on the ground. Multiples of 90° are exact.
class Heading {
public:
    explicit Heading(Number facing);

    [[nodiscard]] Vector step(Number length) const;
    /// How far `offset` lies in this direction.
    [[nodiscard]] Number ahead(const Vector& offset) const;
    /// How far `offset` lies to the side of this direction.
    [[nodiscard]] Number aside(const Vector& offset) const;

private:
    std::int64_t sine_ = 0, cosine_ = 0;
};

}  // namespace spellbench
