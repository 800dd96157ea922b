#pragma once

#include <imgui.h>

#include <optional>
#include <string_view>

#include "editor/panels/inspector/inspection.hpp"
#include "editor/widgets/visual/canvas.hpp"

namespace spellbench::visual {

/// What a hit does apart from its area, for a picture.
struct HitSketch {
    bool aims = false;     ///< It goes to the cast's target.
    bool is_away = false;  ///< An area with no centre of its own is not around the caster.
    bool bounces = false;
    int projectiles = 0;
    float spread = 0;  ///< In degrees.
};

/// An area from above, with the caster looking up, and knobs for its radius and its angle or width.
class AreaView {
public:
    /// With no `area` it shows the caster and the `sketch`. A size that is a formula has no knob.
    void draw(Inspection& in, const std::optional<Spot>& area, std::string_view caption, ImVec2 size,
              const HitSketch& sketch = {});

private:
    struct Sizes;

    void fit(const Canvas& canvas, const Sizes& sizes, bool is_away);
    void draw_rings(const Canvas& canvas) const;
    void draw_outline(const Canvas& canvas, const Sizes& sizes) const;
    void draw_knobs(Inspection& in, const Spot& area, const Sizes& sizes) const;
    [[nodiscard]] ImVec2 on_screen(float aside, float ahead) const;

    // These stay as they are during a drag, or the knob would run from the pointer.
    ImVec2 centre_;  ///< From the canvas's corner.
    Scale lengths_;  ///< From the centre.
    ImVec2 corner_;
};

/// `Circle`, `Cone` or `Strip`, translated.
std::string_view shape_name(const Spot& area);
/// Rows of a popup that turn the area into each of the three. `pointer` may lead to none yet.
void draw_shape_rows(Inspection& in, const std::string& pointer, const std::optional<Spot>& area);

}  // namespace spellbench::visual
