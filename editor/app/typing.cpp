#include "editor/app/typing.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace spellbench {
namespace {

bool is_typing() { return ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr; }

}  // namespace

void stop_typing() {
    if (is_typing()) ImGui::ClearActiveID();
    GImGui->InputTextDeactivatedState.ID = 0;
}

TypingCommit::TypingCommit(const CommandTable& commands, bool is_leaving) {
    const auto is_asked_for = [](const EditorCommand& command) {
        return command.menu == Menu::File && command.shortcut != 0 && ImGui::IsKeyChordPressed(command.shortcut);
    };
    if (!is_typing() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    if (!is_leaving && std::ranges::none_of(commands, is_asked_for)) return;
    box_ = ImGui::GetActiveID();
    window_ = GImGui->ActiveIdWindow;
    stop_typing();
}

TypingCommit::~TypingCommit() {
    if (box_ != 0 && ImGui::GetActiveID() == 0) ImGui::SetActiveID(box_, window_);
}

}  // namespace spellbench
