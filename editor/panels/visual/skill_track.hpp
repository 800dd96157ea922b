#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/panels/inspector/inspection.hpp"
#include "editor/panels/visual/cast_axis.hpp"

namespace spellbench::visual {

/// A skill's cast, hits, dashes and cooldown along time, to be dragged. What is selected is `Selection::field`.
class SkillTrack {
public:
    static float height();
    void draw(Inspection& in, const Spot& skill, float width);

    int steps_a_second = 0;  ///< What drags snap to; 0 for steps that suit the scale.

private:
    struct Frame;

    void lay_out(const Frame& frame);
    void draw_span(const Frame& frame, const Spot& span, int lane, Colour tint);
    /// What follows a hit's first launch: its repeats, and its flight or its zone.
    void draw_course(const Frame& frame, const Spot& hit) const;
    void draw_hits(const Frame& frame);
    void draw_dash(const Frame& frame, const Spot& dash);
    /// Where a drag of the time `own` has got to, if there is one.
    std::optional<Time> dragged_time(const Frame& frame, const Grip& held, Time own);
    void hear_item(const Frame& frame, const Grip& held, const Spot& item);
    void hear_backdrop(const Frame& frame);

    CastAxis axis_;
    std::vector<Time> magnets_;
    bool is_held_ = false;
};

/// A hit like the selected or last one, or a dash. With no time it follows the last.
void add_to_track(Inspection& in, const Spot& list, std::optional<Time> at);

}  // namespace spellbench::visual
