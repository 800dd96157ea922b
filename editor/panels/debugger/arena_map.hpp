#pragma once

#include <imgui_internal.h>

#include <span>

#include "spellbench/world.hpp"

namespace spellbench {

class Run;
struct Lanes;
struct Moment;

/// The ground from above, with +x to the right and +z upward.
class ArenaMap {
public:
    /// Call it each frame. Until the user zooms or pans, the view grows to hold every actor that it has shown.
    void lay_out(const ImRect& box, std::span<const ActorView> actors, bool hold_still);
    void zoom(ImVec2 at, float factor);
    void pan(ImVec2 pixels);

    [[nodiscard]] ImVec2 on_screen(const Vector& position) const;
    [[nodiscard]] float pixels_per_unit() const { return scale_; }

    void draw_ground() const;
    /// The areas of the hits of the last moments.
    void draw_areas(const Run& run, Moment playhead) const;
    void draw_actor(const ActorView& actor, std::size_t team, bool selected, bool large) const;
    void draw_life_bar(const ActorView& actor, const World& world, const Lanes& lanes) const;
    /// Each name goes below or beside its actor, where it covers no other; with no such place it is left out.
    void draw_names(std::span<const ActorView* const> actors, const Definitions& database) const;
    /// The damage and healing of the last moments, rising from their targets.
    void draw_amounts(const Run& run, const World& world, Moment playhead) const;

private:
    ImRect box_;
    ImRect seen_{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};  ///< On the ground.
    ImVec2 centre_;
    float scale_ = 1;
    bool fitted_ = true;
};

}  // namespace spellbench
