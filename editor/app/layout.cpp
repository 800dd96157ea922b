#include "editor/app/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/app/application.hpp"
#include "editor/panels/preview_controls.hpp"
#include "editor/panels/problem_lookup.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/splitter.hpp"
#include "editor/widgets/tab_strip.hpp"

namespace spellbench {
namespace {

/// A child window over `box`, for as long as this lives. `name` keeps its scroll position apart from others'.
class Region {
public:
    Region(std::string_view name, const ImRect& box, Colour background, ImVec2 padding, ImGuiWindowFlags flags = 0)
        : id_(name) {
        ImGui::SetCursorScreenPos(box.Min);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colour(background));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
        ImGui::BeginChild("region", ImMax(box.GetSize(), {1, 1}), ImGuiChildFlags_AlwaysUseWindowPadding, flags);
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
    }
    ~Region() { ImGui::EndChild(); }
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

private:
    IdScope id_;
};

constexpr ImGuiWindowFlags never_scrolls = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Cuts a strip off the top of `box`.
ImRect take_top(ImRect& box, float height) {
    const ImRect strip(box.Min, {box.Max.x, box.Min.y + height});
    box.Min.y += height;
    return strip;
}

enum class Edge : std::uint8_t { Left, Right, Bottom };

/// Cuts `share` of `whole` off one edge of `box`, with a splitter that changes it. Both parts keep their least size.
ImRect take_split(std::string_view name, ImRect& box, Edge edge, float& share, float whole, float least,
                  float least_left) {
    const int axis = edge == Edge::Bottom ? 1 : 0;
    const float gap = splitter_gap(), room = box.GetSize()[axis] - gap;
    const auto fitted = [&](float size) {
        // Where both cannot have their least, they share in proportion.
        return std::floor(room < least + least_left ? room * least / (least + least_left)
                                                    : std::clamp(size, least, room - least_left));
    };
    const float size = fitted(share * whole);
    ImRect part = box, handle = box;
    handle.Min[axis] = edge == Edge::Left ? box.Min[axis] + size : box.Max[axis] - size - gap;
    handle.Max[axis] = handle.Min[axis] + gap;
    (edge == Edge::Left ? part : box).Max[axis] = handle.Min[axis];
    (edge == Edge::Left ? box : part).Min[axis] = handle.Max[axis];
    const float moved = splitter(concat("splitter:", name), handle.Min, handle.Max);
    if (moved != 0) share = (fitted(size + (edge == Edge::Left ? moved : -moved)) + 0.5F) / whole;
    return part;
}

std::vector<Panel*> panels_at(const Workbench& workbench, PanelSlot place) {
    std::vector<Panel*> panels;
    for (const auto& panel : workbench.panels) {
        if (panel->info().place == place) panels.push_back(panel.get());
    }
    return panels;
}

void draw_panel(PanelContext& context, Panel& panel, std::string_view name, const ImRect& box) {
    name_area(concat("panel:", panel.info().id), box.Min, box.Max);
    const bool padded = panel.info().padded;
    const Region region(name, box, Colour::Panel, padded ? ImGui::GetStyle().WindowPadding : ImVec2(),
                        padded ? 0 : never_scrolls);
    panel.draw(context);
}

void draw_only_panel(PanelContext& context, PanelSlot place, const ImRect& box) {
    for (Panel* panel : panels_at(context.workbench, place)) draw_panel(context, *panel, panel->info().id, box);
}

Tab tab_of_panel(const PanelContext& context, const Panel& panel) {
    auto [text, alarming] = panel.badge(context);
    return {std::string(panel.info().id),
            std::string(tr(panel.info().title)),
            panel.info().symbol,
            Colour::Muted,
            std::move(text),
            alarming};
}

/// `open` is null for a place that cannot be folded away.
void draw_tabbed_panels(PanelContext& context, PanelSlot place, std::string_view in_front, ImRect box, bool* open) {
    const std::vector<Panel*> panels = panels_at(context.workbench, place);
    if (panels.empty()) return;
    std::vector<Tab> tabs;
    std::size_t front = 0;
    for (const Panel* panel : panels) {
        if (panel->info().id == in_front) front = tabs.size();
        tabs.push_back(tab_of_panel(context, *panel));
    }
    const bool showing = !open || *open;
    {
        const Region strip(tabs.front().id + " tabs", take_top(box, tab_strip_height()), Colour::Backdrop, {},
                           never_scrolls);
        const auto chosen = tab_strip(tabs, showing ? front : tabs.size()).chosen;
        if (open && showing && chosen == front) {
            *open = false;
        } else if (chosen) {
            context.requests.show(tabs[*chosen].id);
        }
    }
    if (showing) draw_panel(context, *panels[front], tabs[front].id, box);
}

bool is_unsaved(const Project& project, const std::string& document) {
    const AssetKey asset = address_of(document).asset;
    if (!project.unsaved().contains(asset)) return false;
    if (asset.kind) return true;
    // Attributes, tags and damage types share the settings' file.
    const Json* now = find_value(project.effective_assets(), document);
    const Json* saved = find_value(project.stored().assets, document);
    return now && saved ? *now != *saved : now != saved;
}

Tab tab_of_document(const PanelContext& context, const std::string& document) {
    const auto named = named_at(document);
    Tab tab = named ? Tab{document, named->id, look_of(named->kind).symbol, look_of(named->kind).tint}
                    : tab_of_panel(context, *context.workbench.find(document));
    tab.closable = true;
    if (named) tab.unsaved = is_unsaved(context.project, document);
    if (document == settings_document) tab.unsaved = context.project.unsaved().contains(AssetKey());
    if (named && worst_within(context.problems, document) == Severity::Error) {
        tab.symbol = icon::error;
        tab.tint = Colour::Error;
    }
    return tab;
}

/// Gives the document whose tab was closed, if any was.
std::string draw_documents(const Session& session, PanelContext& context, ImRect box) {
    const std::vector<std::string>& documents = session.tabs().documents();
    const std::string& open = context.selection.document;
    TabClicks clicks;
    if (!documents.empty()) {
        std::vector<Tab> tabs;
        tabs.reserve(documents.size());
        for (const std::string& document : documents) tabs.push_back(tab_of_document(context, document));
        const Region strip("documents", take_top(box, tab_strip_height()), Colour::Backdrop, {}, never_scrolls);
        clicks = tab_strip(tabs, static_cast<std::size_t>(std::ranges::find(documents, open) - documents.begin()));
    }
    Panel* panel = context.workbench.find(open);
    draw_panel(context, panel ? *panel : *panels_at(context.workbench, PanelSlot::Inspector).front(), open, box);
    if (clicks.chosen) context.requests.show(documents[*clicks.chosen]);
    return clicks.closed ? documents[*clicks.closed] : std::string();
}

}  // namespace

void Layout::draw(Application& app) {
    Session& session = *app.session;
    PanelContext context = session.context();
    Splits& splits = app.preferences.splits;
    if (session.take_bottom_request()) {
        splits.bottom_open = true;
        splits.bottom_panel = session.front_panel(PanelSlot::Bottom);
    }
    const ImVec2 screen = ImGui::GetWindowSize();

    ImRect rest({0, menu_bar_.draw(app, context)}, screen);
    ImRect bottom({0, screen.y - tab_strip_height()}, screen);
    if (splits.bottom_open) {
        bottom = take_split("bottom", rest, Edge::Bottom, splits.bottom, screen.y, px(90), px(220));
    } else {
        rest.Max.y = bottom.Min.y;
    }
    // An open bottom takes its room from the timeline and the documents alike.
    const float height = screen.y - bottom.GetHeight() + tab_strip_height();
    ImRect timeline = take_split("timeline", rest, Edge::Bottom, splits.timeline, height, px(80), px(130));
    const ImRect assets = take_split("assets", rest, Edge::Left, splits.assets, screen.x, px(150), px(520));
    const ImRect side = take_split("side", rest, Edge::Right, splits.side, screen.x, px(180), px(340));

    draw_only_panel(context, PanelSlot::Assets, assets);
    const std::string closed = draw_documents(session, context, rest);
    draw_tabbed_panels(context, PanelSlot::Side, session.front_panel(PanelSlot::Side), side, nullptr);
    if (context.sandbox_input.preview) {
        const Region bar("preview", take_top(timeline, std::max(preview_height_, ImGui::GetFrameHeight() + px(8))),
                         Colour::Raised, px(10, 4), ImGuiWindowFlags_NoScrollbar);
        draw_preview_bar(context, preview_picker_);
        preview_height_ = ImGui::GetCursorPosY();
    }
    draw_only_panel(context, PanelSlot::Timeline, timeline);
    draw_tabbed_panels(context, PanelSlot::Bottom, splits.bottom_panel, bottom, &splits.bottom_open);
    for (Panel* overlay : panels_at(context.workbench, PanelSlot::Overlay)) overlay->draw(context);
    listen_for_shortcuts(context);
    if (!closed.empty()) session.close_tab(closed);
}

}  // namespace spellbench
