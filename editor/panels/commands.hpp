#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace spellbench {

struct PanelContext;

enum class Menu : std::uint8_t { None, File, Editing, Run, View, Help };

/// One thing that the user can ask for. Menus, shortcuts and the palette are all drawn from these.
struct EditorCommand {
    std::string id;         ///< `run.play`
    std::string_view name;  ///< `translatable("Play or pause")`
    std::string_view symbol;
    Menu menu = Menu::None;
    int group = 0;  ///< A menu lists its groups in order, with a line between them.
    /// One without Ctrl, other than a function key, is ignored while text is being typed.
    ImGuiKeyChord shortcut = 0;
    std::function<void(PanelContext&)> action;
    std::function<bool(const PanelContext&)> enabled;  ///< Always, if empty.
    std::function<bool(const PanelContext&)> ticked;   ///< For a setting.

    [[nodiscard]] bool is_enabled(const PanelContext& context) const { return !enabled || enabled(context); }
};

using CommandTable = std::vector<EditorCommand>;

const EditorCommand* find_command(const CommandTable& commands, std::string_view id);
/// `Ctrl+Shift+Z`; empty for no shortcut.
std::string shortcut_text(ImGuiKeyChord shortcut);

/// The command as a row of a menu.
void command_menu_item(PanelContext& context, std::string_view id);
/// The command as an icon, with its name and shortcut as the tooltip. `symbol` replaces the command's own.
void command_button(PanelContext& context, std::string_view id, std::string_view symbol = {});

}  // namespace spellbench
