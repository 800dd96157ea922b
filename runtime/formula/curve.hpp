#pragma once

#include <string>
#include <vector>

#include "runtime/core/vocabulary.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

struct CurveKey {
    Number x, y;
    Number in_slope, out_slope;  ///< Cubic curves only; y per unit of x.
};

struct Curve {
    std::string id;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<CurveKey> keys;  ///< At least one, with rising x.
};

/// Computed exactly and rounded once. Outside its keys a curve keeps the nearest key's value.
Number value_at(const Curve& curve, Number x, Arithmetic& arithmetic);

}  // namespace spellbench
