#pragma once

#include <optional>

#include "editor/panels/inspector/inspection.hpp"
#include "runtime/assets/rank_lists.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::visual {

/// The number at `spot`, or what the formula or rank list there comes to in the preview. Nothing if that is not known.
inline std::optional<Number> shown_number(const Inspection& in, const Spot& spot) {
    if (is_rank_list(spot.cursor)) return spot.json().items()[rank_index(spot.json(), in.rank())].number();
    return spot.json().is_text() ? in.context.formula_values.at(spot.pointer) : spot.cursor.optional_number();
}

/// For a drag. Of a rank list it changes only the rank that is shown.
inline void set_shown_number(Inspection& in, const Spot& spot, Number value) {
    if (value == shown_number(in, spot).value_or(0)) return;
    if (!is_rank_list(spot.cursor)) return in.set(spot, value);
    in.context.requests.set(child_pointer(spot.pointer, rank_index(spot.json(), in.rank())), value);
}

}  // namespace spellbench::visual
