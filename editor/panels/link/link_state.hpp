#pragma once

#include "editor/analysis/run_watcher.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench {

/// What the dialogs and commands of the live link and of recordings share.
struct LinkState {
    std::shared_ptr<DebuggerState> debugger_state;
    std::optional<RunWatcher> watcher;  ///< Nothing while the sandbox is shown.

    [[nodiscard]] Debugger& debugger() const { return debugger_state->debugger; }
};
using SharedLinkState = const std::shared_ptr<LinkState>&;

void add_attach_dialog(Workbench& workbench, SharedLinkState shared);
void add_push_dialog(Workbench& workbench, SharedLinkState shared);
void add_recording_dialogs(Workbench& workbench, SharedLinkState shared);
void draw_watcher_notices(PanelContext& context, RunNotices& notices, RunWatcher& watcher);

/// The bundle for a game or a recording. Recordings get passed around, so it has no notes.
std::string bundle_to_send(const Assets& assets);

}  // namespace spellbench
