#include "editor/widgets/keyboard.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "editor/widgets/picker.hpp"

namespace spellbench {
namespace {

/// One for a popup to appear, and one for its box to take the keyboard.
constexpr int frames_to_focus = 2;

bool is_key_press(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && event.Key.Down && !(event.Key.Key & ImGuiMod_Mask_) &&
           !ImGui::IsLRModKey(event.Key.Key);
}

bool is_typing(const ImGuiInputEvent& event) { return event.Type == ImGuiInputEventType_Text || is_key_press(event); }

bool is_modifier_release(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && !event.Key.Down && (event.Key.Key & ImGuiMod_Mask_);
}

/// Whether what is typed next may be meant for a box that does not have the keyboard yet.
bool may_move_focus(const ImGuiInputEvent& event) {
    if (event.Type == ImGuiInputEventType_MouseButton) return !event.MouseButton.Down;
    if (!is_key_press(event)) return false;
    const ImGuiKey key = event.Key.Key;
    return key == ImGuiKey_Enter || key == ImGuiKey_KeypadEnter || key == ImGuiKey_Tab || key == ImGuiKey_F2;
}

/// The events from here on wait for a later frame.
const ImGuiInputEvent* first_to_wait(const ImVector<ImGuiInputEvent>& queue, bool takes_typing) {
    const auto* from = takes_typing ? std::find_if(queue.begin(), queue.end(), may_move_focus) : queue.begin();
    if (takes_typing && from != queue.end()) ++from;
    const auto* typing = std::find_if(from, queue.end(), is_typing);
    // ImGui would take in a key's press and its modifier's release at once, and miss a quick Ctrl+S.
    return std::find_if(std::find_if(queue.begin(), typing, is_key_press), typing, is_modifier_release);
}

bool is_in_menu() {
    const ImVector<ImGuiPopupData>& popups = GImGui->OpenPopupStack;
    return !popups.empty() && popups.back().Window && !(popups.back().Window->Flags & ImGuiWindowFlags_Modal);
}

/// When the focused control goes, as with its tab, ImGui moves the focus to a whole panel.
bool is_panel_focused() {
    return GImGui->NavId != 0 && std::ranges::any_of(GImGui->Windows, [](const ImGuiWindow* window) {
               return window->ChildId == GImGui->NavId;
           });
}

/// Lets Tab stop at buttons as well as boxes, and the arrows do as Tab in a menu or a drop-down.
void move_focus() {
    ImGuiContext& gui = *GImGui;
    const bool lets_go = ImGui::IsKeyPressed(ImGuiKey_Escape) && !is_in_menu();
    if (lets_go || ImGui::IsMouseClicked(ImGuiMouseButton_Left) || is_panel_focused()) gui.NavCursorVisible = false;
    if (const int step = arrow_step(); step != 0 && is_in_menu() && gui.ActiveId == 0 && gui.NavWindow) {
        ImGui::NavMoveRequestSubmit(ImGuiDir_None, step < 0 ? ImGuiDir_Up : ImGuiDir_Down,
                                    ImGuiNavMoveFlags_IsTabbing | ImGuiNavMoveFlags_Activate,
                                    ImGuiScrollFlags_KeepVisibleEdgeY);
        gui.NavTabbingDir = step;
        gui.NavTabbingCounter = -1;
    }
    if (!gui.NavMoveSubmitted || !(gui.NavMoveFlags & ImGuiNavMoveFlags_IsTabbing)) return;
    // Just for this frame's search; the next frame begins with it off again.
    gui.IO.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    if (gui.NavTabbingDir == 0 && gui.NavId != 0) gui.NavTabbingDir = 1;
    gui.NavCursorVisible = true;
}

}  // namespace

void Keyboard::begin_frame() {
    ImVector<ImGuiInputEvent>& queue = GImGui->InputEventsQueue;
    const std::vector<ImGuiInputEvent> later(first_to_wait(queue, frames_without_typing_ == 0),
                                             std::as_const(queue).end());
    queue.shrink(queue.Size - static_cast<int>(later.size()));
    ImGui::GetIO().ConfigFlags &= ~ImGuiConfigFlags_NavEnableKeyboard;
    const bool shows_focus = GImGui->NavCursorVisible;
    ImGui::NewFrame();
    GImGui->NavCursorVisible = shows_focus;
    for (const ImGuiInputEvent& event : later) queue.push_back(event);

    const bool moved = std::ranges::any_of(GImGui->InputEventsTrail, [](const ImGuiInputEvent& event) {
        return may_move_focus(event) || (ImGui::GetIO().KeyCtrl && is_key_press(event));
    });
    frames_without_typing_ = moved ? frames_to_focus : std::max(0, frames_without_typing_ - 1);
    move_focus();
    hold_back_tooltips();
    // A dialog that does not accept what was typed leaves it ready to be corrected.
    ImGui::GetIO().ConfigInputTextEnterKeepActive = ImGui::GetTopMostPopupModal() != nullptr;
}

void Keyboard::hold_back_tooltips() {
    for (const ImGuiInputEvent& event : GImGui->InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_MousePos) pointer_is_left_lying_ = false;
        if (is_typing(event) || event.Type == ImGuiInputEventType_MouseButton) pointer_is_left_lying_ = true;
    }
    if (pointer_is_left_lying_) GImGui->HoverItemDelayTimer = 0;
}

void Keyboard::close_popup_on_escape() {
    if (is_in_menu() && ImGui::IsKeyPressed(ImGuiKey_Escape, false))
        ImGui::ClosePopupToLevel(GImGui->OpenPopupStack.Size - 1, true);
}

bool item_has_keyboard() {
    return GImGui->NavCursorVisible && GImGui->NavId == ImGui::GetItemID() &&
           !(ImGui::GetItemFlags() & ImGuiItemFlags_Disabled);
}

bool item_takes_key(ImGuiKey key) {
    return item_has_keyboard() && ImGui::Shortcut(key, ImGuiInputFlags_RouteFocused, ImGui::GetItemID()) &&
           take_key(key);
}

bool item_pressed_by_key() {
    return item_takes_key(ImGuiKey_Enter) || item_takes_key(ImGuiKey_KeypadEnter) || item_takes_key(ImGuiKey_Space);
}

bool take_key(ImGuiKey key) {
    const bool pressed = ImGui::IsKeyPressed(key, false);
    // A box owns its keys, so the press is made to look like an old one.
    if (pressed) ImGui::GetKeyData(key)->DownDuration = FLT_EPSILON;
    return pressed;
}

}  // namespace spellbench
