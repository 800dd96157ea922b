#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "editor/panels/inspector/inspection.hpp"

namespace spellbench::visual {

/// One number of a curve's keys.
struct KeyCell {
    std::size_t key = 0, part = 0;
};

/// Takes numbers copied from a spreadsheet into the keys of a curve, as one undo step, or says why it cannot.
///
/// Into a cell, they are laid from there. Otherwise they replace all the keys: one row or column gives the values,
/// and two give x and the value.
void paste_into_curve(Inspection& in, const Spot& keys, std::string_view text, std::optional<KeyCell> into = {});

}  // namespace spellbench::visual
