#include "editor/widgets/column.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/theme.hpp"

namespace spellbench {

LayoutColumn::LayoutColumn(ImVec2 top_left, float width)
    : work_right_(ImGui::GetCurrentWindow()->WorkRect.Max.x),
      content_right_(ImGui::GetCurrentWindow()->ContentRegionRect.Max.x) {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    ImGui::SetCursorScreenPos(top_left);
    window.DC.IsSameLine = false;
    window.DC.CurrLineSize = {};
    window.DC.CurrLineTextBaseOffset = 0;
    ImGui::BeginGroup();
    window.WorkRect.Max.x = window.ContentRegionRect.Max.x = top_left.x + width;
}

LayoutColumn::~LayoutColumn() {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    window.WorkRect.Max.x = work_right_;
    window.ContentRegionRect.Max.x = content_right_;
    window.DC.IsSetPos = false;
    ImGui::EndGroup();
}

CellFlow::CellFlow() : left_(ImGui::GetCursorScreenPos().x), width_(ImGui::GetContentRegionAvail().x) {}

LayoutColumn CellFlow::next(bool wide) {
    const float gap = px(20), half = std::floor((width_ - gap) / 2);
    wide = wide || half < px(270);
    if (!wide && right_is_free_) {
        right_is_free_ = false;
        row_bottom_ = ImGui::GetCursorScreenPos().y;
        return {{left_ + width_ - half, row_top_}, half};
    }
    end_row();
    in_row_ = true;
    right_is_free_ = !wide;
    row_top_ = row_bottom_ = ImGui::GetCursorScreenPos().y;
    return {{left_, row_top_}, wide ? width_ : half};
}

void CellFlow::end_row() {
    float& cursor = ImGui::GetCurrentWindow()->DC.CursorPos.y;
    if (in_row_) cursor = std::max(cursor, row_bottom_);
    in_row_ = right_is_free_ = false;
}

}  // namespace spellbench
