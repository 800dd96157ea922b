#pragma once

#include <imgui.h>

// Working the controls without a mouse. ImGui's own keyboard navigation stays off, as it would take the arrow keys
// and Space from the timeline, the lists and the grids.
namespace spellbench {

/// Starts ImGui's frames, and decides which of the waiting input each one gets.
class Keyboard {
public:
    void begin_frame();
    static void close_popup_on_escape();

private:
    /// From a click or a key until the pointer moves: the tooltip of whatever lies under it would cover the typing.
    void hold_back_tooltips();

    int frames_without_typing_ = 0;
    bool pointer_is_left_lying_ = false;
};

/// Whether Tab or the arrows have brought the keyboard to the last item.
bool item_has_keyboard();
/// Whether `key` is pressed while they have. It consumes the press.
bool item_takes_key(ImGuiKey key);
/// Likewise for Enter and Space.
bool item_pressed_by_key();
/// Whether `key` is pressed. What is drawn later does not see the press.
bool take_key(ImGuiKey key);

}  // namespace spellbench
