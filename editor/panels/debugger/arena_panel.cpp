#include <algorithm>
#include <cmath>
#include <map>

#include "editor/language/language.hpp"
#include "editor/panels/debugger/arena_objects.hpp"
#include "editor/panels/debugger/debugger_panel.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"

namespace spellbench {
namespace {

/// An entry of the scenario's `actors` that is being dragged.
struct HeldEntry {
    std::size_t index = 0;
    Vector position;  ///< Where it started when it was picked up.
    std::optional<Json> written;
};

/// The scenario's actors spawn first and in order, so an id tells its entry. Nothing for one spawned later.
std::optional<HeldEntry> entry_of(ActorId actor, const Run& run) {
    const std::vector<std::uint32_t>& entries = run.database().scenarios[run.scenario()].actors;
    std::size_t spawned = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const ActorDef& entry = run.database().catalogue.actors[entries[i]];
        spawned += entry.count.value_or(1);
        if (index_of(actor) <= spawned) return HeldEntry{i, entry.position};
    }
    return std::nullopt;
}

class ArenaPanel : public DebuggerPanel {
public:
    explicit ArenaPanel(SharedDebuggerState shared)
        : DebuggerPanel(shared, {"arena", translatable("Arena"), icon::arena, PanelSlot::Side, false}) {}

    void draw(PanelContext& context) override {
        const AnalysedRun* shown = run_or_explain(context);
        const ImVec2 corner = ImGui::GetCursorScreenPos(), room = ImGui::GetContentRegionAvail();
        if (shown == nullptr || room.x < 1 || room.y < 1) return;
        if (!debugger().view().opening() &&
            std::exchange(subject_, context.sandbox_input.subject) != context.sandbox_input.subject)
            map_ = {};
        const World& world = debugger().view().state();
        std::vector<ActorView> actors;
        for (const ActorId actor : world.actors()) actors.push_back(*world.actor(actor));
        const std::vector<ObjectView> objects = world.objects();

        ImGui::SetNextItemAllowOverlap();
        ImGui::InvisibleButton("ground", room);
        name_item("ground");
        map_.lay_out({corner, {corner.x + room.x, corner.y + room.y}}, actors, objects, ImGui::IsItemActive());
        map_.draw_ground();
        draw_objects(map_, objects, world.now());
        draw_recent_hits(map_, *shown, world, debugger().view().playhead());
        const ActorView* pointed_at = draw_actors(actors, objects, world);
        map_.draw_amounts(shown->run, world, debugger().view().playhead());
        use_mouse(context, pointed_at);

        ImGui::SetCursorScreenPos({corner.x + room.x - ImGui::GetFrameHeight() - px(4), corner.y + px(4)});
        if (icon_button(icon::frame, "Show everyone")) map_ = {};
    }

private:
    /// Gives the one under the pointer.
    const ActorView* draw_actors(std::span<const ActorView> actors, std::span<const ObjectView> objects,
                                 const World& world) {
        constexpr std::size_t most_named = 40;
        std::map<std::string_view, std::size_t> teams;
        std::vector<const ActorView*> labelled;
        const ActorView* pointed_at = nullptr;
        for (const ActorView& actor : actors) {
            const bool selected = actor.id == debugger().view().focus().actor;
            const bool named = selected || actors.size() <= most_named;
            map_.draw_actor(actor, teams.emplace(actor.team, teams.size()).first->second, selected, named);
            if (named && actor.alive) map_.draw_life_bar(actor, world, debugger().shown()->lanes);
            if (selected || (named && actor.alive)) labelled.push_back(&actor);
            const ImVec2 at = map_.on_screen(actor.position);
            const ImRect area(at.x - px(10), at.y - px(10), at.x + px(10), at.y + px(10));
            if (named && names_wanted()) name_area(concat("actor:", actor.name), area.Min, area.Max);
            if (ImGui::IsItemHovered() && area.Contains(ImGui::GetMousePos())) pointed_at = &actor;
        }
        const Definitions& database = definitions_of(*world.database());
        draw_zone_names(map_, objects, database, map_.draw_names(labelled, database));
        return pointed_at;
    }

    void use_mouse(PanelContext& context, const ActorView* pointed_at) {
        const ImGuiIO& io = ImGui::GetIO();
        const bool movable = pointed_at != nullptr && can_edit_scenario(context, debugger());
        const auto entry = movable ? entry_of(pointed_at->id, debugger().shown()->run) : std::nullopt;
        if (pointed_at != nullptr && !ImGui::IsItemActive()) {
            tooltip(entry ? tr("{0}: drag to move where it starts, with Shift to turn it", pointed_at->name)
                          : std::string(pointed_at->name));
        }
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) map_.zoom(io.MousePos, std::pow(1.2F, io.MouseWheel));
        if (ImGui::IsItemActivated()) {
            held_ = entry;
            if (pointed_at != nullptr) debugger().view().select(Focus{.actor = pointed_at->id});
        }
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return;
        held_ ? move_held_entry(context) : map_.pan(io.MouseDelta);
    }

    void move_held_entry(PanelContext& context) {
        const ImVec2 pixels = ImGui::GetMouseDragDelta();
        const auto in_tenths = [&](float length) {
            return round(Number::from_double(length / map_.pixels_per_unit()) * 10) / 10;
        };
        const Vector step{in_tenths(pixels.x), 0, in_tenths(-pixels.y)}, to = held_->position + step;
        const bool turns = ImGui::GetIO().KeyShift;
        if (turns && !covers_ground(step)) return;
        const Json value = turns ? Json(round(facing_of(step) / 5) * 5) : Json::list({to.x, to.y, to.z});
        if (std::exchange(held_->written, value) == value) return;
        context.requests.set(concat(subject_, "/actors/", held_->index, turns ? "/facing" : "/position"), value);
    }

    ArenaMap map_;
    std::string subject_;
    std::optional<HeldEntry> held_;
};

}  // namespace

void add_arena_panel(Workbench& workbench, SharedDebuggerState shared) { workbench.add<ArenaPanel>(shared); }

}  // namespace spellbench
