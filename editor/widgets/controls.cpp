#include "editor/widgets/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/keyboard.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/text_input.hpp"
#include "editor/widgets/typed_input.hpp"

namespace spellbench {
namespace {

void fill_item(ImU32 fill) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), fill,
                                              ImGui::GetStyle().FrameRounding);
}

/// A row's background and behaviour, with nothing on it yet.
bool blank_row(std::string_view name, bool selected, float least_width) {
    const IdScope id(name);
    const float room = ImGui::GetContentRegionAvail().x;
    // Sized by its content but drawn across the window, so that a popup can both grow and shrink to fit.
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    for (const ImGuiCol part : {ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}) {
        ImGui::PushStyleColor(part, 0);
    }
    const ImGuiSelectableFlags flags = ImGuiSelectableFlags_SpanAvailWidth | ImGuiSelectableFlags_NoPadWithHalfSpacing;
    const bool fitted = (ImGui::GetCurrentWindow()->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0;
    const bool chosen =
        ImGui::Selectable("##row", selected, flags, {fitted ? least_width : std::max(room, 1.0F), list_row_pitch()});
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    name_item(name);
    if (selected || ImGui::IsItemHovered()) fill_item(colour(selected ? Colour::Selected : Colour::Hover));
    if (item_has_keyboard()) outline_item(Colour::Accent);
    const bool by_key = item_pressed_by_key();
    const ImGuiWindowFlags window = ImGui::GetCurrentWindow()->Flags;
    if ((window & ImGuiWindowFlags_Popup) && !(window & ImGuiWindowFlags_Modal)) {
        if (selected) ImGui::SetItemDefaultFocus();
        if (by_key) ImGui::CloseCurrentPopup();
    }
    return chosen || by_key;
}

}  // namespace

// Not ImGui's own hash, a CRC, in which a difference between two names can cancel one between the scopes around them.
IdScope::IdScope(std::string_view name) : IdScope(std::hash<std::string_view>{}(name)) {}
IdScope::IdScope(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
IdScope::~IdScope() { ImGui::PopID(); }

bool blank_button(std::string_view name, ImVec2 size) {
    const IdScope id(name);
    ImGui::AlignTextToFramePadding();
    const bool pressed =
        ImGui::InvisibleButton("button", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, ImGuiButtonFlags_EnableNav);
    name_item(name);
    return item_pressed_by_key() || pressed;
}

float button_width(std::string_view english, std::string_view symbol) {
    return text_size(tr(english)).x + (symbol.empty() ? px(22) : text_size(symbol).x + px(21));
}

bool button(std::string_view english, std::string_view symbol, Emphasis emphasis) {
    const bool pressed = blank_button(english, {button_width(english, symbol), ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    const bool filled = emphasis == Emphasis::Primary || emphasis == Emphasis::Danger;
    if (filled) {
        fill_item(colour(emphasis == Emphasis::Primary ? Colour::Accent : Colour::Error, hovered ? 0.85F : 1));
    } else if (hovered || emphasis == Emphasis::Normal) {
        fill_item(colour(hovered ? Colour::Hover : Colour::Control));
    }
    const Colour plain_ink = emphasis == Emphasis::Quiet && !hovered ? Colour::Muted : Colour::Text;
    const ImU32 ink = colour(filled ? Colour::OnAccent : plain_ink);
    ImVec2 at{ImGui::GetItemRectMin().x + px(symbol.empty() ? 11 : 7),
              ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
    if (!symbol.empty()) {
        draw_text(at, symbol, ink);
        at.x += text_size(symbol).x + px(5);
    }
    draw_text(at, tr(english), ink);
    return pressed;
}

bool symbol_button(std::string_view name, std::string_view symbol, std::string_view tip, bool on) {
    const float side = ImGui::GetFrameHeight();
    const bool pressed = blank_button(name, {side, side});
    const bool hovered = ImGui::IsItemHovered();
    if (on || hovered) fill_item(colour(on ? Colour::Selected : Colour::Hover));
    const Colour ink = on ? Colour::Accent : hovered ? Colour::Text : Colour::Muted;
    draw_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), symbol, colour(ink), 0.5F);
    tooltip(tip);
    return pressed;
}

bool icon_button(std::string_view symbol, std::string_view english, bool on) {
    return symbol_button(english, symbol, tr(english), on);
}

bool tick_box(std::string_view name, bool& value, std::string_view text) {
    const float side = px(16);
    const float text_width = text.empty() ? 0 : text_size(text).x + px(7);
    const bool pressed = blank_button(name, {side + text_width, ImGui::GetFrameHeight()});
    if (pressed) value = !value;
    const ImVec2 min{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
    const ImVec2 max{min.x + side, min.y + side};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const Colour empty = ImGui::IsItemHovered() ? Colour::Hover : Colour::Control;
    canvas.AddRectFilled(min, max, colour(value ? Colour::Accent : empty), px(3));
    if (value) {
        ImGui::RenderCheckMark(&canvas, {min.x + px(3), min.y + px(3)}, colour(Colour::OnAccent), side - px(6));
    } else {
        canvas.AddRect(min, max, colour(Colour::Faint), px(3));
    }
    draw_text({max.x + px(7), min.y}, text, colour(Colour::Text));
    return pressed;
}

bool checkbox(std::string_view english, bool& value) { return tick_box(english, value, tr(english)); }

bool link(std::string_view text, Colour ink) {
    label(text, ink);
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    name_item(text);
    if (!ImGui::IsItemHovered()) return false;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::GetWindowDrawList()->AddLine({box.Min.x, box.Max.y - 1}, {box.Max.x, box.Max.y - 1}, colour(ink));
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool menu_item(std::string_view english, std::string_view symbol, std::string_view shortcut, bool ticked) {
    const std::string_view text = tr(english);
    const bool chosen = blank_row(english, false, text_size(text).x + text_size(shortcut).x + px(64));
    const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
    draw_text_in({min.x + px(4), min.y}, {min.x + px(24), max.y}, ticked ? icon::tick : symbol,
                 colour(ticked ? Colour::Accent : Colour::Muted), 0.5F);
    draw_text_in({min.x + px(30), min.y}, max, text, colour(Colour::Text));
    draw_text_in(min, {max.x - px(8), max.y}, shortcut, colour(Colour::Faint), 1);
    return chosen;
}

float list_row_pitch() { return ImGui::GetFrameHeight(); }

void for_each_visible_row(std::size_t count, const std::function<void(std::size_t)>& draw_row) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), list_row_pitch());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_row(static_cast<std::size_t>(i));
    }
    ImGui::PopStyleVar();
}

bool list_row(std::string_view name, const ListRow& row) {
    const float text_left = row.indent + px(row.symbol.empty() ? 7 : 27);
    const float text_width = text_size(row.text).x;
    const float detail_width = row.detail.empty() ? 0 : text_size(row.detail).x + px(10);
    const bool chosen = blank_row(name, row.selected, std::min(text_left + text_width + detail_width + px(8), px(520)));
    if (!ImGui::IsItemVisible()) return chosen;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max{ImGui::GetItemRectMax().x - row.reserved - px(4), ImGui::GetItemRectMax().y};
    draw_text_in({min.x + row.indent + px(3), min.y}, {min.x + text_left - px(3), max.y}, row.symbol, colour(row.tint),
                 0.5F);
    draw_text_in({min.x + text_left, min.y}, max, row.text, colour(Colour::Text));
    const float detail_left = min.x + text_left + text_width + px(10);
    if (max.x - detail_left > px(28)) draw_text_in({detail_left, min.y}, max, row.detail, colour(Colour::Muted));
    return chosen;
}

bool begin_drop_down(std::string_view name, std::string_view text, Colour ink) {
    const float width = ImGui::CalcItemWidth();
    const bool pressed = blank_button(name, {width, ImGui::GetFrameHeight()});
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    fill_item(colour(ImGui::IsItemHovered() ? Colour::Hover : Colour::Control));
    draw_text_in({box.Min.x + px(7), box.Min.y}, {box.Max.x - px(21), box.Max.y}, text, colour(ink));
    draw_text_in(box.Min, {box.Max.x - px(5), box.Max.y}, icon::unfolded, colour(Colour::Muted), 1);
    return begin_popup_below(pressed);
}

bool begin_popup_below(bool open_now) {
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImGuiID popup = ImHashStr("popup", 0, ImGui::GetItemID());
    if (open_now) ImGui::OpenPopupEx(popup);
    if (!ImGui::IsPopupOpen(popup, 0)) return false;
    ImGui::SetNextWindowSizeConstraints({box.GetWidth(), 0},
                                        {FLT_MAX, std::min(px(400), ImGui::GetIO().DisplaySize.y * 0.48F)});
    ImGui::PushStyleVarY(ImGuiStyleVar_WindowPadding, px(6));
    const bool open = ImGui::BeginComboPopup(popup, box, 0);
    ImGui::PopStyleVar();
    return open;
}

bool text_box(std::string_view name, std::string& text, std::string_view hint, ImGuiInputTextFlags flags) {
    const IdScope id(name);
    const bool changed = line_input(text, hint, flags);
    name_item(name);
    if (ImGui::IsItemActive()) outline_item(Colour::Accent);
    return changed;
}

bool search_box(std::string_view name, std::string& text, std::string_view hint) {
    const bool changed = text_box(name, text, hint, ImGuiInputTextFlags_EscapeClearsAll);
    if (text.empty() && text_size(hint).x + px(32) < ImGui::GetItemRectSize().x) unit_in_item(icon::search);
    return changed;
}

std::optional<Number> number_box(std::string_view name, Number value, std::string_view unit, const Range& range) {
    // Only one box is typed in at a time.
    static std::pair<ImGuiID, Number> before_typing;
    std::string digits = value.text();
    const bool changed = text_box(name, digits, {}, ImGuiInputTextFlags_AutoSelectAll | edits_as_typed);
    unit_in_item(unit);
    if (ImGui::IsItemActivated()) before_typing = {ImGui::GetItemID(), value};
    if (!changed && !ImGui::IsItemActive()) return std::nullopt;
    NumberInput typed = changed ? read_number_input(digits, range) : NumberInput{value};
    object_to_input(std::move(typed.objection));
    // `0.0000004` must not leave behind the 0 that it began with.
    const Number result =
        typed.number.value_or(before_typing.first == ImGui::GetItemID() ? before_typing.second : value);
    return result == value ? std::nullopt : std::optional(result);
}

void unit_in_item(std::string_view unit) {
    const ImVec2 max = ImGui::GetItemRectMax();
    draw_text_in(ImGui::GetItemRectMin(), {max.x - px(7), max.y}, unit, colour(Colour::Faint), 1);
}

void outline_item(Colour ink) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour(ink),
                                        ImGui::GetStyle().FrameRounding, 0, px(1));
}

ChipClick chip(std::string_view name, std::string_view text, Colour tint) {
    const float cross = px(20);
    const float width = std::min(chip_width(text), ImGui::GetContentRegionAvail().x);
    const bool pressed = blank_button(name, {width, ImGui::GetFrameHeight()});
    const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
    const ImVec2 cross_min{max.x - cross, min.y};
    const bool on_cross = ImGui::IsItemHovered() && ImGui::GetMousePos().x >= cross_min.x;
    fill_item(colour(tint, ImGui::IsItemHovered() ? 0.26F : 0.16F));
    draw_text_in({min.x + px(8), min.y}, {cross_min.x, max.y}, text, colour(tint));
    const StyledText small(TextStyle::Small);
    draw_text_in(cross_min, max, icon::close, colour(on_cross ? Colour::Text : Colour::Faint), 0.4F);
    if (names_wanted()) name_area(concat("remove:", name), cross_min, max);
    if (item_takes_key(ImGuiKey_Delete)) return ChipClick::Remove;
    if (!pressed) return ChipClick::None;
    return on_cross ? ChipClick::Remove : ChipClick::Open;
}

float chip_width(std::string_view text) { return text_size(text).x + px(29); }

void same_line_if_fits(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void same_line_at_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

}  // namespace spellbench
