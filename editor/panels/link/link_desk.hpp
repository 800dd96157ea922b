#pragma once

#include "editor/analysis/spectator.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench {

/// What the dialogs and commands of the live link and of recordings share.
struct LinkDesk {
    std::shared_ptr<DebuggerDesk> debugger_desk;
    std::optional<Spectator> spectator;  ///< Nothing while the sandbox is on show.

    [[nodiscard]] Debugger& debugger() const { return debugger_desk->debugger; }
};
using SharedLinkDesk = const std::shared_ptr<LinkDesk>&;

void add_attach_dialog(Workbench& workbench, SharedLinkDesk desk);
void add_push_dialog(Workbench& workbench, SharedLinkDesk desk);
void add_recording_dialogs(Workbench& workbench, SharedLinkDesk desk);
void draw_spectator_notices(PanelContext& context, RunNotices& notices, Spectator& spectator);

/// The bundle for a game or a recording. Recordings get passed around, so it has no notes.
std::string bundle_to_send(const Assets& assets);

}  // namespace spellbench
