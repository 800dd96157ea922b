#pragma once

#include <imgui_internal.h>

#include <optional>
#include <string>
#include <vector>

#include "editor/widgets/timeline/glyphs.hpp"
#include "editor/widgets/timeline/time_axis.hpp"

namespace spellbench {

/// Something of the scenario's that has a time: a line of its script, or a check.
struct Pin {
    Time time;
    std::optional<std::size_t> index;  ///< In the scenario's list. Nothing for a command given by hand.
    EventGlyph glyph;
    std::string caption, tooltip;
};

/// A row of pins, which can be clicked and dragged along the time axis.
class PinRow {
public:
    struct Use {
        bool pointed_at = false;
        std::optional<std::size_t> clicked;  ///< A `Pin::index`.
        std::optional<std::pair<std::size_t, Time>> dragged;
    };

    /// `name` is for tests: pins are found as `name:index`.
    explicit PinRow(std::string name) : name_(std::move(name)) {}

    void assign(std::vector<Pin> pins);
    [[nodiscard]] bool empty() const { return pins_.empty(); }
    /// The last item must be one that covers `box`: its hover and press are what the pins answer to.
    Use draw(const ImRect& box, const TimeAxis& axis);

private:
    Use follow_mouse(const Pin* pointed_at, const TimeAxis& axis);

    std::string name_;
    std::vector<Pin> pins_;
    std::vector<Mark> marks_;  ///< The times of `pins_`.
    std::optional<std::size_t> held_;
    float held_x_ = 0;  ///< Where its time lay when it was pressed, which is not always where it is drawn.
    bool moved_ = false;
};

}  // namespace spellbench
