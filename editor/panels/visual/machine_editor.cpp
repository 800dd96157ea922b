#include "editor/language/language.hpp"
#include "editor/panels/inspector/field_cell.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/object_form.hpp"
#include "editor/panels/visual/list_items.hpp"
#include "editor/panels/visual/machine_diagram.hpp"
#include "editor/panels/visual/visual_editors.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/project/asset_key.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::visual {
namespace {

/// The fields of the state or transition that is picked in the diagram.
void draw_picked_part(Inspection& in, const Spot& machine) {
    const auto state = selected_item(in, machine["states"]);
    if (!state) return;
    const std::string& id = state->json()["id"].text();
    const auto transition = selected_item(in, (*state)["transitions"]);
    draw_card(in, transition.value_or(*state), transition ? tr("From {0}", id) : std::string(tr("State")));
}

void draw_machine_tools(Inspection& in, const Spot& machine) {
    if (add_button(machine["states"].pointer, tr("State"))) add_state(in, machine);
    ImGui::SameLine(0, px(10));
    elided_label(tr("Drag from one state to another for a transition."), Colour::Faint, width_before_buttons(1));
    same_line_at_right(ImGui::GetFrameHeight());
    if (symbol_button("remove:" + machine.pointer, icon::remove, tr("Remove the whole machine")))
        in.context.requests.erase(machine.pointer);
}

void draw_machine(Inspection& in, const Spot& machine) {
    if (!machine.json().is_object()) {
        const std::string owner(parent_pointer(machine.pointer));
        CellFlow cells;
        return draw_field(in, {*find_place(in.assets, owner), owner}, machine.field(), cells);
    }
    ImGui::BeginGroup();
    draw_machine_tools(in, machine);
    draw_machine_diagram(in, machine);
    ImGui::EndGroup();
    mark_if_selected(in, machine.pointer, false);
    for (const std::string& pointer : {machine.pointer, machine["states"].pointer}) draw_problems(in, pointer, false);
    draw_picked_part(in, machine);
    draw_unknown_fields(in, machine);
    CellFlow cells;
    for (const Field& field : machine.cursor.shape()->fields) {
        if (field.key != "states" && field.may_appear(machine.json())) draw_field(in, machine, field, cells);
    }
}

}  // namespace

void add_machine_editor(Workbench& workbench) {
    workbench.inspector_parts.push_back({"actors", "machine", true, draw_machine});
    workbench.inspector_parts.push_back({"scenarios", "procedure", true, draw_machine});
}

}  // namespace spellbench::visual
