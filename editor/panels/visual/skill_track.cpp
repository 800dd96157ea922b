#include "editor/panels/visual/skill_track.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/base_marks.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/problem_lookup.hpp"
#include "editor/panels/visual/list_items.hpp"
#include "editor/panels/visual/shown_number.hpp"
#include "editor/project/starting_values.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::visual {
namespace {

enum TrackLane : std::uint8_t { CastLane, HitLane, DashLane, CooldownLane };
constexpr std::array lane_titles{translatable("Cast"), translatable("Hits"), translatable("Dashes"),
                                 translatable("Cooldown")};

float ruler_height() { return px(20); }
float lane_height() { return px(27); }

void draw_diamond(ImDrawList& pen, ImVec2 at, float radius, ImU32 ink) { pen.AddNgonFilled(at, radius, ink, 4); }

/// Keeps the sums of a track's times within a number's range.
constexpr Time longest_shown = 1'000'000;

Time time_to_cover(Number distance, Number speed) {
    return speed > 0 ? std::min(Arithmetic().divide(distance, speed), longest_shown) : Time(0);
}

std::string caption_of_dash(const Spot& dash) {
    if (dash.json().find("to")) return "→ " + summary_of(dash.cursor["to"]);
    const Cursor distance = dash.cursor["distance"];
    if (distance.json().is_text() || distance.json().is_list()) return "→ " + typed_text(distance);
    return concat(distance.number() < 0 ? "← " : "→ ", abs(distance.number()));
}

/// The cast's duration or its cooldown, with what else delays it.
std::string caption_of_span(const Inspection& in, const Spot& skill, const Spot& span, Time length) {
    const std::string_view unit = unit_at(span.cursor, in.clock());
    std::string caption = span.json().is_text()                ? concat(icon::formula, "  ", span.json().text())
                          : unit == unit_symbol(Unit::Seconds) ? tr("{0} s", length)
                                                               : concat(length, ' ', unit);
    if (is_rank_list(span.cursor)) caption = tr("{0} at rank {1}", caption, rank_index(span.json(), in.rank()) + 1);
    if (span.field().key == "cooldown")
        return skill.cursor["cooldown_from"].choice<CastMoment>() == CastMoment::End ? tr("{0}, from the end", caption)
                                                                                     : caption;
    return skill.json().find("max_hold")
               ? tr("{0}, after a hold of up to {1}", caption, summary_of(skill.cursor["max_hold"]))
               : caption;
}

Colour tint_of_hit(const Spot& hit) {
    if (hit.json().find("damage")) return Colour::Damage;
    return hit.json().find("heal") ? Colour::Heal : Colour::Effect;
}

}  // namespace

struct SkillTrack::Frame {
    Inspection& in;
    const Spot& skill;
    const Canvas& canvas;

    [[nodiscard]] float middle_of(int lane) const {
        return std::floor(canvas.min.y + ruler_height() + lane_height() * (static_cast<float>(lane) + 0.5F));
    }
    /// A formula counts as what it comes to in the preview.
    [[nodiscard]] Time time_of(const Spot& spot) const {
        return std::clamp<Time>(shown_number(in, spot).value_or(0), 0, longest_shown);
    }
    /// 0 if it depends on where the dash goes.
    [[nodiscard]] Time length_of_dash(const Spot& dash) const {
        if (!dash.json().find("speed")) return time_of(dash["duration"]);
        return time_to_cover(abs(shown_number(in, dash["distance"]).value_or(0)), time_of(dash["speed"]));
    }
    /// The longest from a hit's launch to its last landing.
    [[nodiscard]] Time length_of_hit(const Spot& hit) const {
        const std::string_view key = delivery_of(hit.json());
        if (key.empty()) return 0;
        const Spot delivery = hit[key];
        if (key == "projectile") return time_to_cover(time_of(delivery["range"]), time_of(delivery["speed"]));
        if (key == "bounce")
            return std::min(Arithmetic().multiply(floor(time_of(delivery["jumps"])), time_of(delivery["delay"])),
                            longest_shown);
        return time_of(key == "zone" ? delivery["duration"] : delivery);
    }
    /// The times at which a hit happens, as far as they can be told apart.
    [[nodiscard]] std::vector<Time> launches_of(const Spot& hit) const {
        constexpr int most_shown = 100;
        std::vector<Time> times{hit.cursor["at"].number()};
        const Number count = std::min<Number>(time_of(hit["repeat"]), most_shown);
        for (int next = 2; next <= count; ++next) times.push_back(times.back() + time_of(hit["every"]));
        return times;
    }
    [[nodiscard]] bool is_selected(const Spot& item) const {
        return is_within(in.context.selection.field, item.pointer);
    }
    void change(const Spot& spot, std::optional<Time> time) const {
        if (time) set_shown_number(in, spot, *time);
    }
    void draw_bar(float left, float right, int lane, Colour tint, bool lit, std::string_view text) const {
        const ImVec2 min{left, middle_of(lane) - px(9)}, max{std::max(right, left + px(2)), middle_of(lane) + px(9)};
        canvas.pen.AddRectFilled(min, max, colour(tint, lit ? 0.4F : 0.24F), px(3));
        const bool fits = text_size(text).x + px(16) < max.x - min.x;
        draw_text_in({fits ? min.x + px(6) : max.x + px(8), min.y}, {canvas.max.x, max.y}, text,
                     colour(fits ? Colour::Text : Colour::Muted));
    }
    void draw_end(float x, int lane, Colour tint, bool hot) const {
        const ImVec2 at{x, middle_of(lane)}, half = hot ? px(3, 11) : px(2, 9);
        canvas.pen.AddRectFilled(at - half, at + half, colour(tint), px(2));
    }
    [[nodiscard]] Grip grip_end(const Spot& spot, float x, int lane) const {
        const ImVec2 at{x, middle_of(lane)};
        return grip("knob:" + spot.pointer, at - px(5, 11), at + px(5, 11), ImGuiMouseCursor_ResizeEW);
    }
};

void add_to_track(Inspection& in, const Spot& list, std::optional<Time> at) {
    const std::vector<Spot> items = list.items();
    Json item = items.empty() ? starting_value_at(in.assets, list.pointer + "/-")
                              : selected_item(in, list).value_or(items.back()).json();
    Time next = 0;
    for (const Spot& each : items)
        next = std::max(next, each.cursor["at"].number() + each.json()["duration"].number().value_or(0.2_n));
    if (!item.is_object()) item = Json::object();
    item.set("at", at.value_or(next));
    in.context.requests.append(list.pointer, std::move(item));
    in.context.selection.field = child_pointer(list.pointer, items.size());
}

float SkillTrack::height() { return ruler_height() + lane_height() * lane_titles.size() + px(4); }

void SkillTrack::draw(Inspection& in, const Spot& skill, float width) {
    const Canvas canvas("track", {width, height()});
    const StyledText small(TextStyle::Small);
    const Frame frame{in, skill, canvas};
    is_held_ = is_held_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // The scale stays as it is during a drag, or what is held would run from the pointer.
    if (!is_held_ && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) lay_out(frame);

    const float lanes_top = canvas.min.y + ruler_height();
    for (int lane = 0; lane < std::ssize(lane_titles); ++lane) {
        const float top = lanes_top + lane_height() * static_cast<float>(lane);
        canvas.pen.AddRectFilled({canvas.min.x, top}, {canvas.max.x, top + 1}, colour(Colour::Border, 0.6F));
        draw_text_in({canvas.min.x + px(8), top}, {axis_.x_of(0) - px(8), top + lane_height()}, tr(lane_titles[lane]),
                     colour(Colour::Muted));
    }
    axis_.draw_ruler(canvas.min.y, lanes_top, canvas.max.y);
    canvas.pen.AddRectFilled({axis_.x_of(0), lanes_top}, {axis_.x_of(frame.time_of(skill["duration"])), canvas.max.y},
                             colour(Colour::Skill, 0.06F));
    draw_span(frame, skill["duration"], CastLane, Colour::Skill);
    draw_span(frame, skill["cooldown"], CooldownLane, Colour::Attribute);
    axis_.draw_break(lanes_top, canvas.max.y);
    draw_hits(frame);
    for (const Spot& dash : skill["moves"].items()) draw_dash(frame, dash);
    hear_backdrop(frame);
}

void SkillTrack::lay_out(const Frame& frame) {
    magnets_ = {0, frame.time_of(frame.skill["duration"])};
    for (const Spot& dash : frame.skill["moves"].items()) {
        magnets_.push_back(dash.cursor["at"].number());
        magnets_.push_back(magnets_.back() + frame.length_of_dash(dash));
    }
    // Objects may last far longer than the cast, so they share the cooldown's scale.
    Time last_landing = 0, far_end = frame.time_of(frame.skill["cooldown"]);
    for (const Spot& hit : frame.skill["hits"].items()) {
        magnets_.push_back(hit.cursor["at"].number());
        const Time last_launch = frame.launches_of(hit).back();
        last_landing = std::max(last_landing, last_launch + frame.time_of(hit["travel"]));
        far_end = std::max(far_end, last_launch + frame.length_of_hit(hit));
    }
    axis_.lay_out(frame.canvas.min.x + px(80), frame.canvas.max.x - px(10),
                  std::max(last_landing, std::ranges::max(magnets_)), far_end);
}

std::optional<Time> SkillTrack::dragged_time(const Frame& frame, const Grip& held, Time own) {
    if (held.pressed) {
        is_held_ = true;
        if (const auto found = std::ranges::find(magnets_, own); found != magnets_.end()) magnets_.erase(found);
    }
    if (!held.dragged_to) return std::nullopt;
    const Time time = axis_.time_at(held.dragged_to->x, steps_a_second, magnets_);
    const float x = axis_.x_of(time), top = frame.canvas.min.y + ruler_height();
    frame.canvas.pen.AddRectFilled({x, top}, {x + px(1), frame.canvas.max.y}, colour(Colour::Text, 0.5F));
    draw_readout({x, top + px(11)}, tr("{0} s", time));
    return time;
}

void SkillTrack::draw_span(const Frame& frame, const Spot& span, int lane, Colour tint) {
    const Time length = frame.time_of(span);
    const float left = axis_.x_of(0), right = axis_.x_of(length);
    if (!span.field().may_appear(frame.skill.json()))
        return frame.draw_bar(left, left, lane, tint, false, tr("In the background"));
    if (span.json().is_text()) {
        // A drag would throw the formula away.
        return frame.draw_bar(left, right, lane, tint, false, caption_of_span(frame.in, frame.skill, span, length));
    }
    const Grip end = frame.grip_end(span, right, lane);
    frame.draw_bar(left, right, lane, tint, end.hot, caption_of_span(frame.in, frame.skill, span, length));
    frame.draw_end(right, lane, tint, end.hot);
    frame.change(span, dragged_time(frame, end, length));
}

void SkillTrack::draw_course(const Frame& frame, const Spot& hit) const {
    ImDrawList& pen = frame.canvas.pen;
    const std::vector<Time> launches = frame.launches_of(hit);
    const Time length = frame.length_of_hit(hit);
    const Colour tint = tint_of_hit(hit);
    const float y = frame.middle_of(HitLane);
    const ImVec2 start{axis_.x_of(launches.front()), y}, end{axis_.x_of(launches.back() + length), y};
    if (hit.json().find("zone")) {
        pen.AddRectFilled(start - px(0, 6), end + px(0, 6), colour(tint, 0.24F), px(3));
    } else if (end.x > start.x) {
        pen.AddLine(start, end, colour(tint, 0.5F), px(1.5F));
        if (hit.json().find("projectile")) {
            pen.AddTriangleFilled(end + px(2, 0), end + px(-6, 4), end + px(-6, -4), colour(tint));
        } else {
            pen.AddCircleFilled(end, px(3), colour(tint));
        }
    }
    for (std::size_t i = 1; i < launches.size(); ++i)
        draw_diamond(pen, {axis_.x_of(launches[i]), y}, px(6), colour(tint));
}

void SkillTrack::draw_hits(const Frame& frame) {
    const std::vector<Spot> hits = frame.skill["hits"].items();
    for (const Spot& hit : hits) draw_course(frame, hit);
    ImDrawList& pen = frame.canvas.pen;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const Spot& hit = hits[i];
        const Time at = hit.cursor["at"].number();
        // Hits at one instant stand side by side, so that each can be taken.
        const bool follows = i > 0 && hits[i - 1].cursor["at"].number() == at;
        const ImVec2 centre{follows ? ImGui::GetItemRectMax().x + px(6) : axis_.x_of(at), frame.middle_of(HitLane)};
        const Colour tint = tint_of_hit(hit);
        const Grip held = grip("hit:" + hit.pointer, centre - px(9, 11), centre + px(9, 11), ImGuiMouseCursor_ResizeEW);
        if (frame.is_selected(hit)) draw_diamond(pen, centre, px(13), colour(Colour::Text));
        const float strength = held.hot ? 0.8F : base_behind(frame.in, hit.pointer).empty() ? 1 : 0.6F;
        draw_diamond(pen, centre, px(frame.is_selected(hit) ? 10 : 11), colour(tint, strength));
        draw_text_in(centre - px(10, 10), centre + px(10, 10), std::to_string(i + 1), colour(Colour::OnAccent), 0.5F);
        // Its time counts from the press, and that of the others from the release.
        if (hit.cursor["while_held"].boolean()) pen.AddCircle(centre, px(13), colour(tint), 0, px(1.5F));
        if (const auto worst = worst_within(frame.in.context.problems, hit.pointer))
            draw_text(centre + px(9, -15), symbol_of(*worst), colour(ink_of(*worst)));
        frame.change(hit["at"], dragged_time(frame, held, at));
        hear_item(frame, held, hit);
    }
}

void SkillTrack::draw_dash(const Frame& frame, const Spot& dash) {
    const Time at = dash.cursor["at"].number(), until = at + frame.length_of_dash(dash);
    const float left = axis_.x_of(at), right = axis_.x_of(until), y = frame.middle_of(DashLane);
    // A drag would throw away a formula or a speed.
    const bool has_knob = !dash.json().find("speed") && !dash.json()["duration"].is_text();
    const Grip end = has_knob ? frame.grip_end(dash["duration"], right, DashLane) : Grip{};
    if (const auto time = dragged_time(frame, end, until))
        frame.change(dash["duration"], std::max<Time>(0, *time - at));

    // A blink has no length to take hold of.
    const float grip_left = std::min(left, right - px(16));
    Grip body = grip("dash:" + dash.pointer, {grip_left, y - px(11)}, {right, y + px(11)}, ImGuiMouseCursor_Hand);
    if (body.dragged_to) body.dragged_to->x += left - (grip_left + right) / 2;
    frame.change(dash["at"], dragged_time(frame, body, at));
    frame.draw_bar(left, right, DashLane, Colour::Shield, body.hot, caption_of_dash(dash));
    if (frame.is_selected(dash))
        frame.canvas.pen.AddRect({left, y - px(9)}, {right, y + px(9)}, colour(Colour::Text), px(3), 0, px(1.5F));
    if (has_knob) frame.draw_end(right, DashLane, Colour::Shield, end.hot);
    hear_item(frame, body, dash);
}

void SkillTrack::hear_item(const Frame& frame, const Grip& held, const Spot& item) {
    Requests& requests = frame.in.context.requests;
    if (held.hot && !ImGui::IsItemActive()) {
        const std::string note = words_on_base(frame.in, item.pointer);
        tooltip(concat(summary_of(item.cursor), note.empty() ? "" : "\n", note));
    }
    if (held.pressed) frame.in.context.selection.field = item.pointer;
    if (held.double_clicked) requests.show(item.pointer);
    bool removes = false;
    if (frame.is_selected(item) && frame.canvas.hears_keys()) {
        removes = ImGui::IsKeyPressed(ImGuiKey_Delete, false);
        const int steps = int{ImGui::IsKeyPressed(ImGuiKey_RightArrow)} - int{ImGui::IsKeyPressed(ImGuiKey_LeftArrow)};
        const int rate = steps_a_second == 0 ? 100 : steps_a_second;
        if (steps != 0)
            frame.change(item["at"], std::max<Time>(0, round(item.cursor["at"].number() * rate + steps) / rate));
    }
    if (const StyledText body(TextStyle::Body); begin_popup_below(held.wants_menu)) {
        if (menu_item("Show its fields", icon::go)) requests.show(item.pointer);
        removes = menu_item("Remove", icon::remove, "Del");
        ImGui::EndCombo();
    }
    if (removes) requests.erase(item.pointer);
}

void SkillTrack::hear_backdrop(const Frame& frame) {
    const Grip backdrop = frame.canvas.backdrop();
    const ImVec2 mouse = ImGui::GetMousePos();
    for (const TrackLane lane : {HitLane, DashLane}) {
        const float y = frame.middle_of(lane);
        if (!backdrop.hot || std::abs(mouse.y - y) > lane_height() / 2 || mouse.x < axis_.x_of(0)) continue;
        const Time time = axis_.time_at(mouse.x, steps_a_second, magnets_);
        draw_diamond(frame.canvas.pen, {axis_.x_of(time), y}, px(6), colour(Colour::Text, 0.18F));
        tooltip(lane == HitLane ? tr("Double-click to add a hit") : tr("Double-click to add a dash"));
        if (backdrop.double_clicked) add_to_track(frame.in, frame.skill[lane == HitLane ? "hits" : "moves"], time);
    }
}

}  // namespace spellbench::visual
