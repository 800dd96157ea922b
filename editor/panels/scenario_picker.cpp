#include "editor/language/language.hpp"
#include "editor/panels/authoring.hpp"
#include "editor/panels/link/add_link.hpp"
#include "editor/panels/named.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

constexpr std::string_view new_scenario_command = "new.scenario";

/// The preview of the open effect or skill, then the scenarios, each by its pointer.
std::vector<PickItem> playable_items(const PanelContext& context, bool in_sandbox) {
    std::vector<PickItem> items;
    const auto open = named_at(context.selection.document);
    if (open && (open->kind == Referent::Effect || open->kind == Referent::Skill)) {
        items.push_back({open->pointer(), tr("Preview of {0}", open->id), {}, icon::preview, Colour::Accent});
    }
    for (PickItem& item : pick_items(context.project.assets(), Referent::Scenario)) {
        item.value = Named{Referent::Scenario, item.value}.pointer();
        items.push_back(std::move(item));
    }
    for (PickItem& item : items) item.current = in_sandbox && item.value == context.sandbox_input.subject;
    items.push_back({std::string(new_scenario_command), std::string(tr("New scenario")), {}, icon::add});
    return items;
}

class ScenarioPicker : public Panel {
public:
    ScenarioPicker() : Panel({.id = "scenario", .place = PanelSlot::Toolbar}) {}

    void draw(PanelContext& context) override {
        const auto subject = named_at(context.sandbox_input.subject);
        const auto watched = watched_title(context.workbench);
        const std::string text =
            subject ? concat(context.sandbox_input.preview ? icon::preview : icon::scenario, "  ", subject->id)
                    : std::string(tr("No scenario"));
        ImGui::SetNextItemWidth(px(170));
        if (!begin_drop_down("scenario", watched.value_or(text), watched || subject ? Colour::Text : Colour::Muted)) {
            tooltip(tr("What the timeline plays"));
            return;
        }
        const auto chosen = picker_.draw(tr("Search"), [&] { return playable_items(context, !watched); });
        if (chosen && watched) context.requests.run("link.leave");
        if (chosen) chosen == new_scenario_command ? context.requests.run(*chosen) : context.requests.play(*chosen);
        ImGui::EndCombo();
    }

private:
    Picker picker_;
};

}  // namespace

void add_scenario_picker(Workbench& workbench) { workbench.add<ScenarioPicker>(); }

}  // namespace spellbench
