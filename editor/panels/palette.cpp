#include <utility>

#include "editor/language/language.hpp"
#include "editor/panels/authoring.hpp"
#include "editor/panels/named.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/icons.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

constexpr std::string_view palette_command = "view.palette";

/// Everything that has a tab by its pointer, then the commands by their ids.
std::vector<PickItem> palette_items(const PanelContext& context) {
    std::vector<PickItem> items;
    for (const KindLook& look : kind_looks()) {
        for (PickItem& item : pick_items(context.project.assets(), look.kind)) {
            item.value = Named{look.kind, item.value}.pointer();
            if (item.detail.empty()) item.detail = tr(look.one);
            item.depth = 0;
            items.push_back(std::move(item));
        }
    }
    for (const EditorCommand& command : context.workbench.commands) {
        if (!command.is_enabled(context) || command.id == palette_command) continue;
        const std::string_view symbol = command.symbol.empty() ? icon::folded : command.symbol;
        // The manual is in English, so that name finds it in any language.
        std::string detail(tr(command.name) == command.name ? "" : command.name);
        if (command.shortcut != 0) join_onto(detail, "  ", shortcut_text(command.shortcut));
        items.push_back({command.id, std::string(tr(command.name)), std::move(detail), symbol});
    }
    return items;
}

class Palette : public Panel {
public:
    Palette() : Panel({.id = "palette", .place = PanelSlot::Overlay}) {}

    void open() { opening_ = true; }

    void draw(PanelContext& context) override {
        if (std::exchange(opening_, false)) ImGui::OpenPopup("palette");
        ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, px(56)}, ImGuiCond_Always, {0.5F, 0});
        if (!ImGui::BeginPopup("palette")) return;
        const auto chosen =
            picker_.draw(tr("Go to any asset, or run a command"), [&] { return palette_items(context); }, {}, 560);
        if (chosen) chosen->starts_with('/') ? context.requests.show(*chosen) : context.requests.run(*chosen);
        ImGui::EndPopup();
    }

private:
    Picker picker_;
    bool opening_ = false;
};

}  // namespace

void add_palette(Workbench& workbench) {
    Palette& palette = workbench.add<Palette>();
    workbench.commands.push_back({std::string(palette_command), translatable("Go to anything…"), icon::search,
                                  Menu::View, 0, ImGuiMod_Ctrl | ImGuiKey_P,
                                  [&palette](PanelContext&) { palette.open(); }});
}

}  // namespace spellbench
