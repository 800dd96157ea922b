#pragma once

#include <imgui.h>

#include "editor/analysis/folding.hpp"

namespace spellbench {

/// The span of time on show, and where it lies on the screen.
class TimeAxis {
public:
    /// Call it each frame. Until the user zooms, the axis shows all from `start` to `end`.
    void lay_out(float left, float width, Time start, Time end);

    void show_all() { shows_all_ = true; }
    void frame(Time from, Time to);
    /// Keeps the time at `x` where it is. A factor below 1 zooms in.
    void zoom(float x, double factor);
    void pan(float pixels);
    /// Pans only if `time` is out of sight.
    void reveal(Time time);

    [[nodiscard]] const TimeScale& scale() const { return scale_; }
    [[nodiscard]] float left() const { return left_; }
    [[nodiscard]] float right() const { return left_ + scale_.width; }
    [[nodiscard]] float x_of(Time time) const { return left_ + scale_.x_of(time); }
    /// The roundest time of the run within a few pixels of `x`.
    [[nodiscard]] Time round_time_at(float x) const;

    /// Labels and ticks between `top` and `bottom`; grid lines from there down to `grid_bottom`. A label is left out
    /// where the span `covered` of x would hide part of it.
    void draw_ruler(float top, float bottom, float grid_bottom, std::pair<float, float> covered) const;

private:
    void show(double from, double span);

    TimeScale scale_;
    float left_ = 0;
    Time start_, end_;
    bool shows_all_ = true;
};

}  // namespace spellbench
