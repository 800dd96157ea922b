#pragma once

#include "editor/panels/context.hpp"

namespace spellbench {

struct Application;

/// The menus, and the toolbar's panels at their right.
class MenuBar {
public:
    /// Along the top of the current window. Returns its height: in a narrow window the toolbar takes a second row.
    float draw(Application& app, PanelContext& context);

private:
    float toolbar_width_ = 0;
};

/// Asks for each command whose shortcut is pressed.
void listen_for_shortcuts(PanelContext& context);

}  // namespace spellbench
