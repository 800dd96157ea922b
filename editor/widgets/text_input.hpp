#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>

// Every box that is typed into is one of these. This build of ImGui turns each character past U+FFFF, such as an
// emoji, into U+FFFD as it is typed or pasted; they put the real one back.
namespace spellbench {

using InputListener = std::function<void(ImGuiInputTextCallbackData&)>;

/// For a box whose every keystroke is an edit of the project. Undo and redo in it are the project's: the box's own
/// would go back through text that nobody meant, such as none at all between an old number and the one typed over it.
constexpr ImGuiInputTextFlags edits_as_typed = ImGuiInputTextFlags_NoUndoRedo;
/// Whether such a box has the keyboard.
bool is_editing_as_typed();

/// One line, with the id `##box`. `listener` is called on each frame while it is active. A paste of several cells
/// is set aside: see typed_input.hpp.
bool line_input(std::string& text, std::string_view hint, ImGuiInputTextFlags flags,
                const InputListener& listener = {});
/// Any number of lines, wrapped. It `edits_as_typed`.
bool paragraph_input(std::string& text, ImVec2 size);

/// Another program may have put any bytes there; those that are not UTF-8 become U+FFFD.
std::string clipboard_text();
/// What was typed for this frame, which nothing else then hears.
std::string take_typed_text();

}  // namespace spellbench
