#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "editor/widgets/theme.hpp"
#include "runtime/assets/field.hpp"

// Controls in the editor's look. `english` is a literal that the control translates; `text` is shown as it is, and may
// be the user's. `english` or `name` is the control's id, and what tests find it by. `symbol` is one of icons.hpp.
namespace spellbench {

/// Keeps the ids of what is drawn while this lives apart from those of similar items.
class IdScope {
public:
    explicit IdScope(std::string_view name);
    explicit IdScope(std::size_t index);
    ~IdScope();
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

enum class Emphasis : std::uint8_t { Quiet, Normal, Primary, Danger };

bool button(std::string_view english, std::string_view symbol = {}, Emphasis emphasis = Emphasis::Normal);
float button_width(std::string_view english, std::string_view symbol = {});
/// A square button with `english` as its tooltip. `on` lights it, for a toggle.
bool icon_button(std::string_view symbol, std::string_view english, bool on = false);
/// Likewise, where several have the same tooltip or it is no literal.
bool symbol_button(std::string_view name, std::string_view symbol, std::string_view tip, bool on = false);
/// Behaves as a button and draws nothing, for controls that draw themselves.
bool blank_button(std::string_view name, ImVec2 size);
bool checkbox(std::string_view english, bool& value);
bool tick_box(std::string_view name, bool& value, std::string_view text = {});
/// Text that can be clicked.
bool link(std::string_view text, Colour ink = Colour::Accent);

/// A row of a menu or a popup, which closes when it is chosen.
bool menu_item(std::string_view english, std::string_view symbol = {}, std::string_view shortcut = {},
               bool ticked = false);

struct ListRow {
    std::string_view text;
    std::string_view detail;  ///< Muted, after the text.
    std::string_view symbol;
    Colour tint = Colour::Muted;  ///< Of the symbol.
    bool selected = false;
    float indent = 0;
    float reserved = 0;  ///< Room kept free at the right.
};
/// A row of a list or a drop-down, as wide as the window. In a popup, choosing it closes the popup.
bool list_row(std::string_view name, const ListRow& row);
/// From the top of one `list_row` to the top of the next, for `ImGuiListClipper`.
float list_row_pitch();
/// Calls `draw_row` for just those of `count` such rows that can be seen.
void for_each_visible_row(std::size_t count, const std::function<void(std::size_t)>& draw_row);

/// A box that shows `text` and opens a popup. If true, draw `list_row`s and then call `ImGui::EndCombo`.
/// It takes its width from `ImGui::SetNextItemWidth`, as do the boxes below.
bool begin_drop_down(std::string_view name, std::string_view text, Colour ink = Colour::Text);
/// Such a popup under the last item, whatever that is. It also ends with `ImGui::EndCombo`.
bool begin_popup_below(bool open_now);
/// True on each change. `hint` shows while it is empty.
bool text_box(std::string_view name, std::string& text, std::string_view hint = {}, ImGuiInputTextFlags flags = 0);
bool search_box(std::string_view name, std::string& text, std::string_view hint);
/// Exact digits to type over. Returns each new number as it is typed. `unit` stands at the right, muted. Text that is
/// no number within `range` is refused with the reason, and gives the number from before the typing.
std::optional<Number> number_box(std::string_view name, Number value, std::string_view unit = {},
                                 const Range& range = {});

/// Draws `unit` inside the right end of the last item.
void unit_in_item(std::string_view unit);
void outline_item(Colour ink);

enum class ChipClick : std::uint8_t { None, Open, Remove };
/// A name on a tinted plate, with a cross that tests find as `remove:` and its name.
ChipClick chip(std::string_view name, std::string_view text, Colour tint);
float chip_width(std::string_view text);

/// Continues the line so that `width` more ends at its right edge.
void same_line_at_right(float width);
/// Continues the line if `width` more fits on it, so that a row of controls wraps instead of being clipped.
void same_line_if_fits(float width);

}  // namespace spellbench
