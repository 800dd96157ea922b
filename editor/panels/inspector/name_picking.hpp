#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/panels/inspector/inspection.hpp"

namespace spellbench {

/// The value of the row that gives a hit an area of its own. No id can equal it.
inline constexpr std::string_view own_area = "(own)";

/// The names that may stand at `pointer`.
std::vector<PickItem> names_for(const Inspection& in, Referent kind, const std::string& pointer);
/// The inside of a popup that picks one of those. What does not exist yet is made as it is picked.
std::optional<std::string> pick_name(Inspection& in, Referent kind, const std::string& pointer,
                                     std::string_view current = {}, std::vector<PickItem> first = {});
/// The placeholder text of an empty reference.
std::string blank_of_reference(const Inspection& in, const Spot& spot);

}  // namespace spellbench
