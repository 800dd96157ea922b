#pragma once

#include "editor/panels/context.hpp"

namespace spellbench {

/// Whether the project is free of errors. If not, it says so and shows them, so that nobody names a file in vain.
bool may_export(PanelContext& context);

}  // namespace spellbench
