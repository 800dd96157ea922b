#include "editor/panels/visual/area_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>

#include "editor/language/language.hpp"
#include "editor/panels/visual/visual_editors.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench::visual {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr std::array shape_names{translatable("Circle"), translatable("Cone"), translatable("Strip")};
enum AreaForm : std::uint8_t { Circle, Cone, Strip };

AreaForm form_of(const Spot& area) {
    if (area.cursor["width"].written()) return Strip;
    return area.cursor["angle"].number() < 360 ? Cone : Circle;
}

float size_at(const Spot& area, std::string_view key) {
    return static_cast<float>(area.cursor[key].number().to_double());
}
/// In radians.
float half_opening(const Spot& area) { return size_at(area, "angle") * half_turn / 360; }

void draw_caster(ImDrawList& pen, ImVec2 at) {
    pen.AddTriangleFilled(at + px(0, -11), at + px(4, -5), at + px(-4, -5), colour(Colour::Skill));
    pen.AddCircleFilled(at, px(5), colour(Colour::Skill));
}

}  // namespace

std::string_view shape_name(const Spot& area) { return tr(shape_names[form_of(area)]); }

void draw_shape_rows(Inspection& in, const std::string& pointer, const std::optional<Spot>& area) {
    for (const AreaForm form : {Circle, Cone, Strip}) {
        const bool is_current = area && form_of(*area) == form;
        if (!list_row(shape_names[form], {.text = tr(shape_names[form]), .selected = is_current}) || is_current)
            continue;
        Json changed = area ? area->json() : Json();
        if (!area) changed.set("radius", 3);
        changed.erase("angle");
        changed.erase("width");
        if (form == Cone) changed.set("angle", 90);
        if (form == Strip) changed.set("width", 1);
        in.context.requests.set(pointer, std::move(changed));
    }
}

void AreaView::draw(Inspection& in, const std::optional<Spot>& area, std::string_view caption, ImVec2 size, bool aims) {
    const Canvas canvas("area", size);
    const StyledText small(TextStyle::Small);
    corner_ = canvas.min;
    if (area) {
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || centre_.x == 0) fit(canvas, *area);
        draw_rings(canvas);
        draw_outline(canvas, *area);
        const bool on_target = area->cursor["centre"].text() == "target";
        if (on_target) canvas.pen.AddCircleFilled(on_screen(0, 0), px(5), colour(Colour::Damage));
        draw_caster(canvas.pen, on_target ? ImVec2(on_screen(0, 0).x, canvas.max.y - px(26)) : on_screen(0, 0));
        draw_knobs(in, *area);
    } else {
        const ImVec2 middle = (canvas.min + canvas.max) * 0.5F - px(0, 6), half = px(0, aims ? 30 : 0);
        if (aims) {
            canvas.pen.AddLine(middle + half, middle - half, colour(Colour::Damage, 0.4F), px(1));
            canvas.pen.AddCircleFilled(middle - half, px(5), colour(Colour::Damage));
        }
        draw_caster(canvas.pen, middle + half);
    }
    draw_text_in({canvas.min.x + px(6), canvas.max.y - px(20)}, canvas.max - px(6, 2), caption, colour(Colour::Muted),
                 0.5F);
}

void AreaView::fit(const Canvas& canvas, const Spot& area) {
    const bool on_target = area.cursor["centre"].text() == "target";
    const ImVec2 room = canvas.max - canvas.min - px(32, on_target ? 64 : 46);
    const float radius = std::max(size_at(area, "radius"), 0.1F), half = half_opening(area);
    const bool is_strip = form_of(area) == Strip;
    const float behind = is_strip ? 0 : radius * std::max(0.F, -std::cos(half));
    const float across = is_strip ? size_at(area, "width") : 2 * radius * std::sin(std::min(half, half_turn / 2));
    const float unit = std::max(std::min(room.y / (radius + behind), room.x / std::max(across, radius)), 1e-12F);
    lengths_ = {0, 1 / unit, 0, 1};
    centre_ = {(canvas.max.x - canvas.min.x) / 2, px(16) + (room.y + (radius - behind) * unit) / 2};
}

ImVec2 AreaView::on_screen(float aside, float ahead) const {
    return corner_ + centre_ + ImVec2(aside, -ahead) * static_cast<float>(1 / lengths_.to);
}

void AreaView::draw_rings(const Canvas& canvas) const {
    const Number step = lengths_.step_over(px(25));
    const ImVec2 centre = on_screen(0, 0);
    const float pitch = static_cast<float>(step.to_double() / lengths_.to), far = std::hypot(centre_.x, centre_.y);
    for (int ring = 1; pitch * static_cast<float>(ring) < far; ++ring) {
        const float radius = pitch * static_cast<float>(ring);
        canvas.pen.AddCircle(centre, radius, colour(Colour::Text, 0.07F), 64);
        const std::string mark = (step * ring).text();
        if (radius + px(8) < centre_.x && text_size(mark).x + px(6) < pitch)
            draw_text({centre.x - radius - text_size(mark).x / 2, centre.y - px(10)}, mark, colour(Colour::Faint));
    }
}

void AreaView::draw_outline(const Canvas& canvas, const Spot& area) const {
    const float radius = size_at(area, "radius"), half = half_opening(area), side = size_at(area, "width") / 2;
    std::vector<ImVec2> outline;
    if (form_of(area) == Strip) {
        outline = {on_screen(-side, 0), on_screen(-side, radius), on_screen(side, radius), on_screen(side, 0)};
    } else {
        constexpr int segments = 64;
        for (int i = 0; i < segments + int{form_of(area) == Cone}; ++i) {
            const float turn = half * (2 * static_cast<float>(i) / segments - 1);
            outline.push_back(on_screen(radius * std::sin(turn), radius * std::cos(turn)));
        }
        if (form_of(area) == Cone) outline.push_back(on_screen(0, 0));
    }
    const int count = static_cast<int>(outline.size());
    canvas.pen.AddConcavePolyFilled(outline.data(), count, colour(Colour::Damage, 0.2F));
    canvas.pen.AddPolyline(outline.data(), count, colour(Colour::Damage), ImDrawFlags_Closed, px(1.5F));
}

void AreaView::draw_knobs(Inspection& in, const Spot& area) const {
    const auto knob = [&](std::string_view key, ImVec2 at, const auto& value_for) {
        const Spot spot = area[key];
        const Grip held = grip_around("knob:" + spot.pointer, at);
        draw_knob(at, Colour::Damage, held.hot);
        if (held.hot)
            draw_readout(at, concat(tr(spot.field().label), ' ', spot.cursor.number(), unit_symbol(spot.field().unit)));
        if (!held.dragged_to) return;
        const Number value = value_for(*held.dragged_to - on_screen(0, 0));
        if (value != spot.cursor.number()) in.set(spot, value);
    };
    const auto length = [&](float pixels) { return lengths_.snapped_at(std::max(pixels, px(4))); };
    const float radius = size_at(area, "radius"), half = half_opening(area);
    knob("radius", on_screen(0, radius), [&](ImVec2 offset) { return length(-offset.y); });
    if (form_of(area) == Strip) {
        knob("width", on_screen(size_at(area, "width") / 2, radius / 2),
             [&](ImVec2 offset) { return length(std::abs(offset.x) * 2); });
        return;
    }
    knob("angle", on_screen(radius * std::sin(half), radius * std::cos(half)), [](ImVec2 offset) {
        const Number step = ImGui::GetIO().KeyShift ? 1 : 5;
        const float degrees = std::abs(std::atan2(offset.x, -offset.y)) * 360 / half_turn;
        return std::max(step, snapped(Number::from_double(degrees), step));
    });
}

void add_area_editor(Workbench& workbench) {
    const auto draw = [view = std::make_shared<AreaView>()](Inspection& in, const Spot& area) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        view->draw(in, area, tr("Drag a knob. Shift makes finer steps."), {ImGui::GetContentRegionAvail().x, px(200)});
        const ImVec2 below = ImGui::GetCursorScreenPos();
        ImGui::SetCursorScreenPos(corner + px(8, 8));
        ImGui::SetNextItemWidth(px(100));
        if (begin_drop_down("shape", shape_name(area))) {
            draw_shape_rows(in, area.pointer, area);
            ImGui::EndCombo();
        }
        ImGui::SetCursorScreenPos(below);
    };
    workbench.inspector_parts.push_back({.kind = "areas", .draw = draw});
}

}  // namespace spellbench::visual
