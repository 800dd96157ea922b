#include <algorithm>
#include <cmath>
#include <memory>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/delivery_choice.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/visual/area_view.hpp"
#include "editor/panels/visual/list_items.hpp"
#include "editor/panels/visual/shown_number.hpp"
#include "editor/panels/visual/skill_track.hpp"
#include "editor/panels/visual/visual_editors.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/project/asset_key.hpp"
#include "editor/project/starting_values.hpp"
#include "editor/widgets/column.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench::visual {
namespace {

std::string snap_name(int steps_a_second) {
    if (steps_a_second == 0) return std::string(tr("Snap: auto"));
    const bool is_frame_rate = steps_a_second % 3 == 0;
    return is_frame_rate ? tr("Snap: {0} fps", steps_a_second) : tr("Snap: {0} s", Number(1) / steps_a_second);
}

/// The hit's own area, or the asset that it names.
std::optional<Spot> area_of_hit(const Inspection& in, const Spot& hit) {
    Spot own = hit["area"];
    if (own.json().is_object()) return own;
    const std::string pointer = Named{Referent::Area, own.json().text()}.pointer();
    if (!find_value(in.assets, pointer)) return std::nullopt;
    return Spot{*find_place(in.assets, pointer), pointer};
}

std::string targets_of_hit(const Json& hit) {
    const bool picks_enemies = hit.find("area") || hit.find("projectile") || hit.find("bounce");
    return hit.find("targets") ? hit["targets"].text() : picks_enemies ? "enemies" : "target";
}

HitSketch sketch_of_hit(const Inspection& in, const Spot& hit) {
    constexpr double most_arrows = 24;
    HitSketch sketch{.aims = targets_of_hit(hit.json()) == "target",
                     .is_away = (*hit.cursor.asset().value)["aim"].text() == word_for(AimKind::Point),
                     .bounces = hit.json().find("bounce") != nullptr};
    if (const Spot projectile = hit["projectile"]; projectile.cursor.written()) {
        const double count = shown_number(in, projectile["count"]).value_or(1).to_double();
        sketch.projectiles = static_cast<int>(std::clamp(count, 1.0, most_arrows));
        sketch.spread = static_cast<float>(shown_number(in, projectile["spread"]).value_or(0).to_double());
    }
    return sketch;
}

std::string caption_of_hit(const Json& hit) {
    if (hit["area"].is_text()) return tr("Shared area: {0}", hit["area"].text());
    return tr("Picks: {0}", word_label(targets_of_hit(hit)));
}

class SkillEditor {
public:
    void draw(Inspection& in, const Spot& skill) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x, gap = px(8);
        const float area_width = std::clamp(std::floor(width * 0.26F), px(120), px(220));
        {
            const LayoutColumn track(corner, width - area_width - gap);
            draw_tools(in, skill);
            track_.draw(in, skill, width - area_width - gap);
        }
        const LayoutColumn area({corner.x + width - area_width, corner.y}, area_width);
        draw_area(in, skill["hits"], area_width);
    }

private:
    void draw_tools(Inspection& in, const Spot& skill) {
        if (add_button("hit", tr("Hit"))) add_to_track(in, skill["hits"], {});
        ImGui::SameLine();
        if (add_button("dash", tr("Dash"))) add_to_track(in, skill["moves"], {});
        draw_rank(in, skill);
        const float width = std::min(px(118), ImGui::GetContentRegionAvail().x * 0.4F);
        same_line_at_right(width);
        ImGui::SetNextItemWidth(width);
        if (!begin_drop_down("snap", snap_name(track_.steps_a_second), Colour::Muted))
            return tooltip(tr("Drags also stop at other hits and dashes. Shift makes finer steps."));
        for (const int rate : {0, 10, 20, 100, 30, 60}) {
            const std::string name = snap_name(rate);
            if (list_row(name, {.text = name, .selected = rate == track_.steps_a_second})) track_.steps_a_second = rate;
        }
        ImGui::EndCombo();
    }

    /// The preview's bar has it too, but that is gone while a scenario plays.
    static void draw_rank(Inspection& in, const Spot& skill) {
        bool has_ranks = false;
        walk(skill.cursor, [&](const Cursor& place) { has_ranks = has_ranks || is_rank_list(place); });
        if (!has_ranks || skill.json().find("level")) return;
        ImGui::SameLine(0, px(12));
        if (ImGui::GetContentRegionAvail().x < px(210)) return ImGui::NewLine();
        ImGui::AlignTextToFramePadding();
        label(tr("Rank"), Colour::Muted);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(40));
        Number& rank = in.context.selection.preview.level;
        rank = number_box("track rank", rank).value_or(rank);
        tooltip(tr("The rank that is drawn and previewed. A drag changes only that rank."));
    }

    void draw_area(Inspection& in, const Spot& hits, float width) {
        const ImVec2 size{width, SkillTrack::height()};
        if (hits.json().items().empty()) {
            ImGui::Dummy({width, ImGui::GetFrameHeight()});
            return area_.draw(in, {}, tr("No hits yet"), size);
        }
        const std::size_t place = selected_place(in, hits).value_or(0);
        const Spot hit = item_of(hits, place);
        const auto area = area_of_hit(in, hit);
        // A zone must have an area, and a bounce cannot.
        const std::string_view delivery = delivery_of(hit.json());
        const std::string_view bare = delivery.empty() ? tr("No area") : delivery_name(hit);
        ImGui::SetNextItemWidth(width);
        if (begin_drop_down("shape", tr("Hit {0}: {1}", place + 1, area ? shape_name(*area) : bare))) {
            if (delivery != "zone" && list_row("No area", {.text = tr("No area"), .selected = !area}))
                in.context.requests.erase(hit["area"].pointer);
            if (delivery != "bounce") draw_shape_rows(in, area ? area->pointer : hit["area"].pointer, area);
            ImGui::Separator();
            draw_delivery_rows(in, hit);
            ImGui::EndCombo();
        }
        area_.draw(in, area, caption_of_hit(hit.json()), size, sketch_of_hit(in, hit));
    }

    SkillTrack track_;
    AreaView area_;
};

}  // namespace

void add_skill_editor(Workbench& workbench) {
    const auto editor = std::make_shared<SkillEditor>();
    workbench.inspector_parts.push_back(
        {.kind = "skills", .draw = [editor](Inspection& in, const Spot& skill) { editor->draw(in, skill); }});
}

}  // namespace spellbench::visual
