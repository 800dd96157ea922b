#pragma once

#include <imgui.h>

#include "editor/panels/commands.hpp"

struct ImGuiWindow;

namespace spellbench {

/// A box that is being typed in would otherwise write its old text over a change from elsewhere.
void stop_typing();

/// Cells and ids take what was typed only once their box is left. If the project is about to be saved, exported or
/// left, this leaves the box while the panels draw, and then gives the keyboard back to it.
class TypingCommit {
public:
    TypingCommit(const CommandTable& commands, bool is_leaving);
    ~TypingCommit();
    TypingCommit(const TypingCommit&) = delete;
    TypingCommit& operator=(const TypingCommit&) = delete;

private:
    ImGuiID box_ = 0;
    ImGuiWindow* window_ = nullptr;
};

}  // namespace spellbench
