#pragma once

#include <memory>

namespace spellbench {

struct DebuggerState;
struct Workbench;

/// Adds the panels that answer balance questions, with their commands. They open single runs in `debugger`.
void add_balance(Workbench& workbench, std::shared_ptr<DebuggerState> debugger);

}  // namespace spellbench
