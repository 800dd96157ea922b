#pragma once

#include <memory>
#include <optional>
#include <string>

namespace spellbench {

struct DebuggerState;
struct Workbench;

/// Adds attaching to a game, and opening and saving recordings, with their commands. It comes after whatever sets
/// `Workbench::import`, which then opens recordings too.
void add_link(Workbench& workbench, const std::shared_ptr<DebuggerState>& debugger_state);

/// The game or recording that is shown in place of the sandbox, after its icon.
std::optional<std::string> watched_title(const Workbench& workbench);

}  // namespace spellbench
