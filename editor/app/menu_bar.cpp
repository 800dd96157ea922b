#include "editor/app/menu_bar.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "editor/app/application.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/text_input.hpp"

namespace spellbench {
namespace {

constexpr std::array<std::pair<Menu, std::string_view>, 5> menu_titles{{{Menu::File, translatable("File")},
                                                                        {Menu::Editing, translatable("Edit")},
                                                                        {Menu::Run, translatable("Run")},
                                                                        {Menu::View, translatable("View")},
                                                                        {Menu::Help, translatable("Help")}}};

void menu_rule() {
    ImGui::Dummy(px(0, 3));
    ImGui::Separator();
    ImGui::Dummy(px(0, 4));
}

void draw_other_projects(Application& app) {
    // The first is the open one.
    if (app.preferences.recent.size() > 1) menu_rule();
    for (std::size_t i = 1; i < app.preferences.recent.size(); ++i) {
        const std::filesystem::path path = path_from_text(app.preferences.recent[i]);
        const std::string name = path_text(path.filename());
        const auto namesakes = std::ranges::count(app.preferences.recent, path.filename(), [](const std::string& each) {
            return path_from_text(each).filename();
        });
        const std::string place = namesakes > 1 ? path_text(path.parent_path()) : "";
        if (list_row(app.preferences.recent[i],
                     {.text = name, .detail = place, .symbol = icon::recent, .indent = px(2)})) {
            app.destination = {Destination::Kind::ExistingProject, path};
        }
        tooltip(app.preferences.recent[i]);
    }
}

void draw_menu(Application& app, PanelContext& context, Menu menu) {
    std::map<int, std::vector<std::string_view>> groups;
    for (const EditorCommand& command : context.workbench.commands) {
        if (command.menu == menu) groups[command.group].push_back(command.id);
    }
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    for (const auto& [group, ids] : groups) {
        if (group != groups.begin()->first) menu_rule();
        for (const std::string_view id : ids) {
            command_menu_item(context, id);
            const std::string* step = id == "edit.undo"   ? context.project.undo_label()
                                      : id == "edit.redo" ? context.project.redo_label()
                                                          : nullptr;
            if (step) tooltip(*step);
        }
        if (menu == Menu::File && group == 0) draw_other_projects(app);
    }
    ImGui::PopStyleVar();
}

/// Gives the right edge of the last title.
float draw_menus(Application& app, PanelContext& context) {
    float right = 0;
    ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, px(10));
    ImGui::BeginMenuBar();
    for (const auto& [menu, title] : menu_titles) {
        const bool open = ImGui::BeginMenu(std::string(tr(title)).c_str());
        if (open) {
            draw_menu(app, context, menu);
            ImGui::EndMenu();
        }
        name_item(title);
        right = ImGui::GetItemRectMax().x;
    }
    ImGui::EndMenuBar();
    ImGui::PopStyleVar();
    return right;
}

}  // namespace

float MenuBar::draw(Application& app, PanelContext& context) {
    const float row = ImGui::GetFrameHeight() + px(10), width = ImGui::GetWindowWidth();
    const float toolbar_width = toolbar_width_ + px(8);
    ImGui::SetCursorPos(px(4, 5));
    ImGui::BeginChild("menus", {std::min(px(300), width), ImGui::GetFrameHeight()}, 0,
                      ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    const float menus_end = draw_menus(app, context) + px(12);
    ImGui::EndChild();

    const bool fits_beside = menus_end + toolbar_width <= width;
    ImGui::SetCursorPos({std::max(0.0F, width - toolbar_width), fits_beside ? px(5) : row});
    ImGui::BeginChild("toolbar", {toolbar_width, ImGui::GetFrameHeight()}, 0,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::BeginGroup();
    for (const auto& panel : context.workbench.panels) {
        if (panel->info().place != PanelSlot::Toolbar) continue;
        const IdScope id(panel->info().id);
        panel->draw(context);
        ImGui::SameLine();
    }
    ImGui::EndGroup();
    toolbar_width_ = ImGui::GetItemRectSize().x;
    ImGui::EndChild();
    return fits_beside ? row : row * 2 - px(5);
}

void listen_for_shortcuts(PanelContext& context) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    for (const EditorCommand& command : context.workbench.commands) {
        const int key = command.shortcut & ~ImGuiMod_Mask_;
        const bool could_be_typing = !(command.shortcut & ImGuiMod_Ctrl) && (key < ImGuiKey_F1 || key > ImGuiKey_F24);
        if (key == 0 || (could_be_typing && ImGui::GetIO().WantTextInput)) continue;
        const bool repeats = key == ImGuiKey_Z || key == ImGuiKey_LeftArrow || key == ImGuiKey_RightArrow;
        ImGuiInputFlags flags = ImGuiInputFlags_RouteGlobal;
        if (repeats) flags |= ImGuiInputFlags_Repeat;
        if (key == ImGuiKey_Z && is_editing_as_typed()) flags |= ImGuiInputFlags_RouteOverActive;
        if (ImGui::Shortcut(command.shortcut, flags)) context.requests.run(command.id);
    }
}

}  // namespace spellbench
