#pragma once

#include <span>

#include "editor/panels/context.hpp"
#include "editor/project/references.hpp"

namespace spellbench {

/// A row for each use, which goes there when it is clicked. Many scroll within a box. Returns true if one was clicked.
bool draw_uses(PanelContext& context, std::span<const Use> uses);

}  // namespace spellbench
