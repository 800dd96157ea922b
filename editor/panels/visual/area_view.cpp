#include "editor/panels/visual/area_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>

#include "editor/language/language.hpp"
#include "editor/panels/visual/shown_number.hpp"
#include "editor/panels/visual/visual_editors.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench::visual {

enum AreaForm : std::uint8_t { Circle, Cone, Strip };

namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr std::array shape_names{translatable("Circle"), translatable("Cone"), translatable("Strip")};

AreaForm form_of(const Spot& area) {
    if (area.cursor["width"].written()) return Strip;
    return area.json()["angle"].is_text() || area.json()["angle"].is_list() || area.cursor["angle"].number() < 360
               ? Cone
               : Circle;
}

/// `stand_in` is for a formula whose value is not known.
float size_at(const Inspection& in, const Spot& size, float stand_in) {
    const auto value = shown_number(in, size);
    return value ? std::max(0.F, static_cast<float>(value->to_double())) : stand_in;
}

void draw_caster(ImDrawList& pen, ImVec2 at) {
    pen.AddTriangleFilled(at + px(0, -11), at + px(4, -5), at + px(-4, -5), colour(Colour::Skill));
    pen.AddCircleFilled(at, px(5), colour(Colour::Skill));
}

void draw_sketch(const Canvas& canvas, const HitSketch& sketch) {
    ImDrawList& pen = canvas.pen;
    const bool reaches_out = sketch.aims || sketch.bounces || (sketch.projectiles > 0 && sketch.spread <= 180);
    const ImVec2 caster = (canvas.min + canvas.max) * 0.5F + px(0, reaches_out ? 24 : -6);
    const auto reach = [&](ImVec2 from, ImVec2 to) {
        pen.AddLine(from, to, colour(Colour::Damage, 0.4F), px(1));
        pen.AddCircleFilled(to, px(5), colour(Colour::Damage));
    };
    if (sketch.bounces) {
        reach(caster, caster + px(0, -36));
        reach(caster + px(0, -36), caster + px(-30, -58));
        reach(caster + px(-30, -58), caster + px(22, -68));
    } else if (sketch.aims && sketch.projectiles == 0) {
        reach(caster, caster + px(0, -60));
    }
    const bool is_ring = sketch.spread >= 360;
    const float spread = sketch.projectiles > 1 ? sketch.spread * half_turn / 180 : 0;
    const float gap = spread / static_cast<float>(std::max(1, sketch.projectiles - int{!is_ring}));
    for (int i = 0; i < sketch.projectiles; ++i) {
        const float turn = gap * static_cast<float>(i) - (is_ring ? 0 : spread / 2);
        const ImVec2 way{std::sin(turn), -std::cos(turn)}, side{-way.y * px(4), way.x * px(4)};
        const ImVec2 neck = caster + way * px(spread > half_turn / 2 ? 38 : 58);
        pen.AddLine(caster, neck, colour(Colour::Damage, 0.6F), px(1.5F));
        pen.AddTriangleFilled(neck + way * px(9), neck + side, neck - side, colour(Colour::Damage));
    }
    draw_caster(pen, caster);
}

}  // namespace

struct AreaView::Sizes {
    Sizes(const Inspection& in, const Spot& area)
        : form(form_of(area)),
          radius(size_at(in, area["radius"], 3)),
          inner_radius(std::min(size_at(in, area["inner_radius"], radius / 2), radius)),
          width(size_at(in, area["width"], 1)),
          half_opening(std::min(size_at(in, area["angle"], 90), 360.F) * half_turn / 360),
          is_to_scale(shown_number(in, area["radius"]).has_value()) {}

    AreaForm form;
    float radius, inner_radius, width;
    float half_opening;  ///< In radians.
    bool is_to_scale;
};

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

void AreaView::draw(Inspection& in, const std::optional<Spot>& area, std::string_view caption, ImVec2 size,
                    const HitSketch& sketch) {
    const Canvas canvas("area", size);
    const StyledText small(TextStyle::Small);
    corner_ = canvas.min;
    if (area) {
        const Sizes sizes(in, *area);
        const Cursor centre = area->cursor["centre"];
        const bool is_away = centre.written() ? centre.text() != "caster" && centre.text() != "source"
                                              : sketch.projectiles > 0 || (sketch.is_away && sizes.form == Circle);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || centre_.x == 0) fit(canvas, sizes, is_away);
        if (sizes.is_to_scale) draw_rings(canvas);
        draw_outline(canvas, sizes);
        if (is_away) canvas.pen.AddCircleFilled(on_screen(0, 0), px(5), colour(Colour::Damage));
        // The picture looks along the area, so with a centre that is turned or moved the caster could be anywhere.
        if (!centre.written() || centre.json().is_text())
            draw_caster(canvas.pen, is_away ? ImVec2(on_screen(0, 0).x, canvas.max.y - px(26)) : on_screen(0, 0));
        draw_knobs(in, *area, sizes);
    } else {
        draw_sketch(canvas, sketch);
    }
    draw_text_in({canvas.min.x + px(6), canvas.max.y - px(20)}, canvas.max - px(6, 2), caption, colour(Colour::Muted),
                 0.5F);
}

void AreaView::fit(const Canvas& canvas, const Sizes& sizes, bool is_away) {
    const ImVec2 room = canvas.max - canvas.min - px(32, is_away ? 64 : 46);
    const float radius = std::max(sizes.radius, 0.1F), half = sizes.half_opening;
    const bool is_strip = sizes.form == Strip;
    const float behind = is_strip ? 0 : radius * std::max(0.F, -std::cos(half));
    const float across = is_strip ? sizes.width : 2 * radius * std::sin(std::min(half, half_turn / 2));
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

void AreaView::draw_outline(const Canvas& canvas, const Sizes& sizes) const {
    constexpr int segments = 64;
    const auto arc = [&](float radius, float half) {
        std::vector<ImVec2> points;
        for (int i = 0; i < segments + int{sizes.form != Circle}; ++i) {
            const float turn = half * (2 * static_cast<float>(i) / segments - 1);
            points.push_back(on_screen(radius * std::sin(turn), radius * std::cos(turn)));
        }
        return points;
    };
    const auto stroke = [&](const std::vector<ImVec2>& points, ImU32 ink, float thickness) {
        canvas.pen.AddPolyline(points.data(), static_cast<int>(points.size()), ink, ImDrawFlags_Closed, thickness);
    };
    const float radius = sizes.radius, inner = sizes.inner_radius, side = sizes.width / 2;
    const ImU32 fill = colour(Colour::Damage, 0.2F), rim = colour(Colour::Damage);
    std::vector<ImVec2> outline = sizes.form == Strip ? std::vector{on_screen(-side, radius), on_screen(side, radius)}
                                                      : arc(radius, sizes.half_opening);
    if (sizes.form == Circle && inner > 0) {
        stroke(arc((radius + inner) / 2, half_turn), fill, on_screen(radius, 0).x - on_screen(inner, 0).x);
        stroke(arc(inner, half_turn), rim, px(1.5F));
        return stroke(outline, rim, px(1.5F));
    }
    if (sizes.form == Strip && inner < side) outline.push_back(on_screen(side, 0));
    if (sizes.form != Circle && inner > 0) {
        const float half = sizes.form == Cone ? sizes.half_opening : std::asin(std::min(1.F, side / inner));
        const std::vector<ImVec2> hollow = arc(inner, half);
        outline.insert(outline.end(), hollow.rbegin(), hollow.rend());
    } else if (sizes.form == Cone) {
        outline.push_back(on_screen(0, 0));
    }
    if (sizes.form == Strip && inner < side) outline.push_back(on_screen(-side, 0));
    canvas.pen.AddConcavePolyFilled(outline.data(), static_cast<int>(outline.size()), fill);
    stroke(outline, rim, px(1.5F));
}

void AreaView::draw_knobs(Inspection& in, const Spot& area, const Sizes& sizes) const {
    const auto knob = [&](std::string_view key, ImVec2 at, const auto& value_for) {
        const Spot spot = area[key];
        // A drag would throw the formula away.
        if (spot.json().is_text()) return draw_text(at + px(3, -14), icon::formula, colour(Colour::Muted));
        const Grip held = grip_around("knob:" + spot.pointer, at);
        draw_knob(at, Colour::Damage, held.hot);
        if (held.hot)
            draw_readout(at, concat(tr(spot.field().label), ' ', shown_number(in, spot).value_or(0),
                                    unit_symbol(spot.field().unit)));
        if (!held.dragged_to) return;
        set_shown_number(in, spot, value_for(*held.dragged_to - on_screen(0, 0)));
    };
    const auto length = [&](float pixels) { return lengths_.snapped_at(std::max(pixels, px(4))); };
    const float radius = sizes.radius, half = sizes.half_opening;
    const auto length_ahead = [&](ImVec2 offset) { return length(-offset.y); };
    knob("radius", on_screen(0, radius), length_ahead);
    if (sizes.inner_radius > 0) knob("inner_radius", on_screen(0, sizes.inner_radius), length_ahead);
    if (sizes.form == Strip) {
        knob("width", on_screen(sizes.width / 2, radius / 2),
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
