#pragma once

#include <optional>
#include <string>

#include "editor/panels/inspector/inspection.hpp"

// The controls for one field each. They fill the width that is left, and are named after their pointers.
namespace spellbench {

// value_controls.cpp
/// A number, a formula or a line of text. Emptying the box takes the field out if `may_leave_out`.
void draw_scalar(Inspection& in, const Spot& spot, bool may_leave_out, float width = -1);
/// A box that grows with its text. Returns true on each change.
bool paragraph_box(const std::string& name, std::string& text);
void draw_notes(Inspection& in, const Spot& spot);
void draw_flag(Inspection& in, const Spot& spot);
void draw_choice(Inspection& in, const Spot& spot);
/// A position, or a curve's key.
void draw_numbers(Inspection& in, const Spot& spot, float width);
/// A box whose text counts only once the user leaves it. Returns that text if it differs from `current`.
std::optional<std::string> draft_box(Inspection& in, const std::string& name, const std::string& current, float width,
                                     std::string_view hint = {});

// magnitude_control.cpp
bool is_magnitude(const Spot& spot);
void draw_magnitude(Inspection& in, const Spot& spot);

// name_controls.cpp
void draw_reference(Inspection& in, const Spot& spot);
/// Chips, on the current line and wrapping. `add_label` is what its button says while there are none.
void draw_references(Inspection& in, const Spot& spot, std::string_view add_label = {});
void draw_condition(Inspection& in, const Spot& spot);
void draw_map(Inspection& in, const Spot& spot);

// local_name_controls.cpp
/// Lists the uses of an entry of `values` or `data`.
void uses_button(Inspection& in, const Spot& entry);
void draw_group(Inspection& in, const Spot& spot);
/// The `field` of a skill modifier.
void draw_skill_field(Inspection& in, const Spot& spot);

// place_control.cpp
/// A word, or coordinates. The fields of a place with an offset are left to a card.
void draw_place(Inspection& in, const Spot& spot, bool may_leave_out);

// filter_control.cpp
void draw_filter(Inspection& in, const Spot& spot);

// free_control.cpp
/// Any JSON, as a tree of boxes. `value` is null if there is none.
void draw_free(Inspection& in, const std::string& pointer, const Json* value, bool as_list);

/// A quiet button with a plus, which tests find as `add:` and `pointer`.
bool add_button(const std::string& pointer, std::string_view text);
/// The same under any name.
bool plus_button(const std::string& name, std::string_view text);
/// A cross, which tests find as `remove:` and `pointer`. It takes out what is there.
void remove_button(Inspection& in, const std::string& pointer);
/// The width that is left on this line, less room for so many square buttons.
float width_before_buttons(int buttons);

}  // namespace spellbench
