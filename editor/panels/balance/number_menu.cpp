#include "editor/panels/balance/number_menu.hpp"

#include "editor/analysis/balance/tunable.hpp"
#include "editor/language/language.hpp"
#include "editor/panels/context.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/content/compiler/inheritance.hpp"

namespace spellbench {

balance::Tunable tunable_at(const Assets& assets, const std::string& address) {
    const AssetKey key = address_of(address.substr(0, address.find('#'))).asset;
    const Asset* asset = key.kind ? find_asset(assets, key) : nullptr;
    auto resolved = asset ? resolve_inheritance(assets, Cursor(*asset, key.shape())) : std::nullopt;
    if (!resolved || address.find('#') != std::string::npos) return {assets, address};
    resolved->erase(based_on_key);
    Assets alone{.settings = assets.settings};
    put_asset(alone, key, Asset{std::make_shared<const Json>(std::move(*resolved))});
    return {alone, address};
}

void offer_number_menu(PanelContext& context, const std::string& pointer) {
    const bool wanted = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                        !balance::Tunable::all_at(context.project.shown_assets(), pointer).empty();
    const IdScope id(pointer);
    if (wanted) ImGui::OpenPopup("number menu");
    if (!ImGui::BeginPopup("number menu")) return;
    number_menu_items(context, pointer);
    ImGui::EndPopup();
}

void number_menu_items(PanelContext& context, const std::string& pointer) {
    const Assets& assets = context.project.shown_assets();
    for (const std::string& address : balance::Tunable::all_at(assets, pointer)) {
        const balance::Tunable tunable = tunable_at(assets, address);
        const auto value = tunable.value();
        const auto rank = tunable.rank();
        const std::string text = rank && value ? tr("Sweep or solve rank {0}: {1}", *rank, *value)
                                 : value       ? tr("Sweep or solve: {0}", *value)
                                               : std::string(tr("Sweep or solve"));
        if (!list_row("vary:" + address, {.text = text, .symbol = icon::curve})) continue;
        context.selection.number = address;
        context.requests.show("solve");
    }
}

}  // namespace spellbench
