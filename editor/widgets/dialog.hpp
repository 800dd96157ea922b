#pragma once

#include <initializer_list>
#include <string_view>

#include "editor/widgets/controls.hpp"

namespace spellbench {

/// A modal dialog in the middle of the window, `width` wide at 100%. It shows for as long as this is called on each
/// frame. If true, draw its content and call `end_dialog`.
bool begin_dialog(std::string_view name, std::string_view title, float width = 440);

struct DialogButton {
    std::string_view english;
    Emphasis emphasis = Emphasis::Normal;  ///< Enter presses the primary one.
    bool enabled = true;
};

/// Ends a dialog with a row of buttons, and returns the English of the one pressed, or nothing. Escape presses
/// `Cancel`. The dialog closes with any press; calling `begin_dialog` again reopens it.
std::string_view end_dialog(std::initializer_list<DialogButton> buttons);

}  // namespace spellbench
