#include "editor/panels/use_list.hpp"

#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/named.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"

namespace spellbench {

bool draw_uses(PanelContext& context, std::span<const Use> uses) {
    constexpr std::size_t most_rows = 7;
    bool clicked = false;
    ImGui::BeginChild("uses", {0, list_row_pitch() * static_cast<float>(std::min(uses.size(), most_rows))});
    for_each_visible_row(uses.size(), [&](std::size_t i) {
        const std::string& pointer = uses[i].pointer;
        const std::string trail = field_trail(context.project.shown_assets(), pointer);
        ListRow row{tr("Project settings"), trail, icon::settings};
        const auto named = named_at(pointer);
        if (named) row = {named->id, trail, look_of(named->kind).symbol, look_of(named->kind).tint};
        if (!list_row("use:" + pointer, row)) return;
        context.requests.show(pointer);
        clicked = true;
    });
    ImGui::EndChild();
    return clicked;
}

}  // namespace spellbench
