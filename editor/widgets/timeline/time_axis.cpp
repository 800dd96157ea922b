#include "editor/widgets/timeline/time_axis.hpp"

#include <algorithm>
#include <cmath>

#include "editor/analysis/sentences.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/round_step.hpp"

namespace spellbench {

void TimeAxis::lay_out(float left, float width, Time start, Time end) {
    left_ = left;
    scale_.width = std::max(width, 1.F);
    start_ = start;
    end_ = end;
    show(scale_.from, shows_all_ ? HUGE_VAL : scale_.to - scale_.from);
}

void TimeAxis::show(double from, double span) {
    constexpr double least_span = 1e-4, margin_before = 0.012, margin_after = 0.05;
    const double length = end_ > start_ ? (end_ - start_).to_double() : 1;
    const double widest = length / (1 - margin_before - margin_after);
    shows_all_ = span >= widest;
    span = std::clamp(span, std::min(least_span, widest), widest);
    const double earliest = start_.to_double() - span * margin_before;
    const double latest = start_.to_double() + length - span * (1 - margin_after);
    scale_.from = std::max(earliest, std::min(from, latest));
    scale_.to = scale_.from + span;
}

void TimeAxis::frame(Time from, Time to) {
    const double length = (to - from).to_double();
    const double margin = length > 0 ? length * 0.1 : std::min(0.5, (scale_.to - scale_.from) / 8);
    show(from.to_double() - margin, length + 2 * margin);
}

void TimeAxis::zoom(float x, double factor) {
    const double pivot = scale_.seconds_at(x - left_);
    const double share = (x - left_) / scale_.width;
    show(scale_.from, (scale_.to - scale_.from) * factor);
    show(pivot - share * (scale_.to - scale_.from), scale_.to - scale_.from);
}

void TimeAxis::pan(float pixels) {
    if (!shows_all_) show(scale_.from + pixels * scale_.seconds_per_pixel(), scale_.to - scale_.from);
}

void TimeAxis::reveal(Time time) {
    const double span = scale_.to - scale_.from;
    if (time.to_double() < scale_.from || time.to_double() > scale_.to) show(time.to_double() - span / 5, span);
}

Time TimeAxis::round_time_at(float x) const {
    // Steps of 2 would pass over the halves that designers like best.
    Time step = round_step(px(4) * scale_.seconds_per_pixel());
    if (step.text().find('2') != std::string::npos) step = step / 2;
    return std::clamp(round(scale_.time_at(x - left_) / step) * step, start_, end_);
}

void TimeAxis::draw_ruler(float top, float bottom, float grid_bottom, std::pair<float, float> covered) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const StyledText small(TextStyle::Small);
    const float label_pitch = std::max(px(64), text_size(seconds_text(scale_.time_at(0))).x * 0.8F);
    const Time step = round_step(label_pitch * scale_.seconds_per_pixel());
    constexpr int parts = 10;
    const float part_width = static_cast<float>(step.to_double() / scale_.seconds_per_pixel()) / parts;
    for (Time time = std::max(Time{}, floor(scale_.time_at(0) / step) * step); x_of(time) < right(); time += step) {
        const float x = std::floor(x_of(time));
        canvas.AddRectFilled({x, bottom - px(9)}, {x + 1, bottom}, colour(Colour::Faint));
        canvas.AddRectFilled({x, bottom}, {x + 1, grid_bottom}, colour(Colour::Text, 0.055F));
        const std::string text = seconds_text(time);
        const float text_end = x + px(4) + text_size(text).x;
        if (text_end <= right() && (x + px(4) > covered.second || text_end < covered.first))
            draw_text({x + px(4), top + px(3)}, text, colour(Colour::Muted));
        for (int part = 1; part < parts; ++part) {
            const float part_x = std::floor(x_of(time) + static_cast<float>(part) * part_width);
            canvas.AddRectFilled({part_x, bottom - px(part == parts / 2 ? 5 : 3)}, {part_x + 1, bottom},
                                 colour(Colour::Faint, 0.55F));
        }
    }
}

}  // namespace spellbench
