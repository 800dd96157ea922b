#pragma once

#include <memory>

namespace spellbench {

struct DebuggerState;
struct Workbench;

/// Adds the timeline, the transport and the other panels that show a run, with their commands.
std::shared_ptr<DebuggerState> add_debugger(Workbench& workbench);

}  // namespace spellbench
