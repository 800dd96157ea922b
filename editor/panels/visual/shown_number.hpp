#pragma once

#include <optional>

#include "editor/panels/inspector/inspection.hpp"

namespace spellbench::visual {

/// The number at `spot`, or what the formula there comes to in the preview. Nothing if that is not known.
inline std::optional<Number> shown_number(const Inspection& in, const Spot& spot) {
    return spot.json().is_text() ? in.context.formula_values.at(spot.pointer) : spot.cursor.optional_number();
}

}  // namespace spellbench::visual
