#pragma once

#include <imgui.h>

namespace spellbench {

/// While this lives, items are laid out from `top_left` as if the window were `width` wide. Afterwards they are one
/// item together.
class LayoutColumn {
public:
    LayoutColumn(ImVec2 top_left, float width);
    ~LayoutColumn();
    LayoutColumn(const LayoutColumn&) = delete;
    LayoutColumn& operator=(const LayoutColumn&) = delete;

private:
    float work_right_, content_right_;
};

/// Puts cells side by side while there is room for two, and one under the other otherwise.
class CellFlow {
public:
    CellFlow();
    /// Leaves the cursor below the cells.
    ~CellFlow() { end_row(); }
    CellFlow(const CellFlow&) = delete;
    CellFlow& operator=(const CellFlow&) = delete;

    /// The place for the next cell. A wide one has a row to itself.
    [[nodiscard]] LayoutColumn next(bool wide);
    void end_row();

private:
    float left_, width_;
    float row_top_ = 0, row_bottom_ = 0;
    bool right_is_free_ = false, in_row_ = false;
};

}  // namespace spellbench
