#pragma once

#include <string>

#include "editor/panels/inspector/inspection.hpp"

namespace spellbench::visual {

/// States as boxes and transitions as arrows. A click puts one in `Selection::field`; a drag from a box makes an arrow.
void draw_machine_diagram(Inspection& in, const Spot& machine);

/// Selects it, and returns its id.
std::string add_state(Inspection& in, const Spot& machine);
/// With the transitions that lead to it. The entrance passes to another state.
void remove_state(Inspection& in, const Spot& machine, const Spot& state);

}  // namespace spellbench::visual
