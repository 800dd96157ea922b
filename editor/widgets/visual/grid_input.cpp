#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/text_input.hpp"
#include "editor/widgets/visual/canvas.hpp"
#include "editor/widgets/visual/grid.hpp"

namespace spellbench::visual {
namespace {

int key_step(ImGuiKey back, ImGuiKey forward) {
    return int{ImGui::IsKeyPressed(forward)} - int{ImGui::IsKeyPressed(back)};
}
int backward_with_shift() { return ImGui::GetIO().KeyShift ? -1 : 1; }

void put_caret_at_end(ImGuiInputTextCallbackData& input) {
    input.CursorPos = input.SelectionStart = input.SelectionEnd = input.BufTextLen;
}

}  // namespace

void Grid::hear_mouse(const GridContent& content) {
    const ImVec2 end = corner_of({content.rows, 0});
    const Grip body = grip("cells", {view_min_.x, view_min_.y + list_row_pitch()},
                           {std::min(view_max_.x, view_min_.x + edges_.back()), std::min(view_max_.y, end.y)});
    CellPlace pointed = cell_at(ImGui::GetMousePos());
    pointed.row = std::clamp(pointed.row, 0, content.rows - 1);
    const ImGuiIO& io = ImGui::GetIO();
    if (body.pressed && io.KeyShift) {
        selection.stretch_to(pointed);
    } else if (body.pressed && !(io.MouseDown[ImGuiMouseButton_Right] && selection.contains(pointed))) {
        selection.select(pointed, pointed, io.KeyCtrl);
    }
    if (body.dragged_to) {
        selection.stretch_to(pointed);
        scroll_to(pointed);
    }
    if (body.double_clicked) begin_editing(content);
    if (body.wants_menu) action_.kind = GridAction::Kind::Menu;
    if (!body.hot || ImGui::IsItemActive()) return;
    const GridCell cell = content.cell(pointed);
    const bool is_cut = text_size(cell.text).x + px(15) > size_of(pointed.column).x;
    tooltip(!cell.problem.empty() ? cell.problem : is_cut ? cell.text : cell.note);
}

void Grid::hear_keys(const GridContent& content) {
    using enum GridAction::Kind;
    // Any character may begin a cell's text, so none of them is a shortcut here.
    GImGui->PlatformImeData.WantTextInput = true;
    hear_moves(content);
    constexpr std::array<std::pair<ImGuiKeyChord, GridAction::Kind>, 5> keys{{{ImGuiKey_Delete, Clear},
                                                                              {ImGuiKey_Backspace, Clear},
                                                                              {ImGuiMod_Ctrl | ImGuiKey_C, Copy},
                                                                              {ImGuiMod_Ctrl | ImGuiKey_V, Paste},
                                                                              {ImGuiMod_Ctrl | ImGuiKey_Enter, Open}}};
    for (const auto& [chord, kind] : keys) {
        if (ImGui::IsKeyChordPressed(chord)) action_.kind = kind;
    }
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_A))
        selection.select({}, {content.rows - 1, static_cast<int>(content.columns.size()) - 1});
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) selection.select(selection.current(), selection.current());
    if (ImGui::IsKeyPressed(ImGuiKey_F2) || (enter_pressed() && action_.kind != Open)) begin_editing(content);
    if (std::string typed = take_typed_text(); !typed.empty() && content.cell(selection.current()).applies) {
        editing_ = {selection, std::move(typed), true};
        scroll_to(selection.current());
    }
}

void Grid::hear_moves(const GridContent& content) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsKeyPressed(ImGuiKey_Tab) && !io.KeyCtrl) return step(content, 0, backward_with_shift());
    const int columns = static_cast<int>(content.columns.size());
    const int page = static_cast<int>((view_max_.y - view_min_.y) / list_row_pitch()) - 1;
    const int to_end = key_step(ImGuiKey_Home, ImGuiKey_End);
    const int down = (arrow_step() + (io.KeyCtrl ? to_end : 0)) * (io.KeyCtrl ? content.rows : 1) +
                     key_step(ImGuiKey_PageUp, ImGuiKey_PageDown) * page;
    const int right = key_step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) * (io.KeyCtrl ? columns : 1) + to_end * columns;
    if (down == 0 && right == 0) return;
    if (!io.KeyShift) return step(content, down, right);
    selection.stretch_to({selection.reach().row + down, selection.reach().column + right});
    selection.keep_within(content.rows, columns);
    scroll_to(selection.reach());
}

void Grid::step(const GridContent& content, int rows, int columns) {
    const CellPlace next{selection.current().row + rows, selection.current().column + columns};
    selection.select(next, next);
    selection.keep_within(content.rows, static_cast<int>(content.columns.size()));
    scroll_to(selection.current());
}

void Grid::begin_editing(const GridContent& content) {
    const GridCell cell = content.cell(selection.current());
    scroll_to(selection.current());
    if (!cell.editable) {
        if (cell.applies) action_.kind = GridAction::Kind::Open;
    } else if (content.choices(selection.current()).empty()) {
        editing_ = {selection, cell.text};
    } else {
        wants_choices_ = true;
    }
}

void Grid::draw_editor(const GridContent& content) {
    editing_->where.keep_within(content.rows, static_cast<int>(content.columns.size()));
    const CellPlace place = editing_->where.current();
    const bool is_new = !std::exchange(editing_->started, true);
    if (is_new) {
        // At once, and not a frame later as `SetKeyboardFocusHere` would, or fast typing would lose a character.
        GImGui->NavActivateId = ImGui::GetID("##box");
        GImGui->NavActivateFlags = ImGuiActivateFlags_PreferInput;
    }
    const ImVec2 min = corner_of(place);
    ImGui::SetCursorScreenPos(min);
    ImGui::SetNextItemWidth(
        std::max(size_of(place.column).x, std::min(text_size(editing_->text).x + px(40), view_max_.x - min.x)));
    line_input(editing_->text, {}, 0, is_new && editing_->typed_over ? put_caret_at_end : nullptr);
    outline_item(Colour::Accent);
    if (is_new) return;

    const int down = enter_pressed() ? backward_with_shift() : arrow_step();
    const int right = ImGui::IsKeyPressed(ImGuiKey_Tab) ? backward_with_shift()
                      : editing_->typed_over            ? key_step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow)
                                                        : 0;
    // The box's own undo knows neither the first character nor the text that it replaced.
    const bool dropped = ImGui::IsKeyPressed(ImGuiKey_Escape) ||
                         (editing_->typed_over && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z));
    if (ImGui::IsItemActive() && down == 0 && right == 0 && !dropped) return;
    if (ImGui::IsItemActive()) ImGui::ClearActiveID();
    const Editing finished = *std::exchange(editing_, std::nullopt);
    if (dropped) return;
    const std::vector<CellPlace> cells = finished.where.cells();
    const bool is_changed = finished.typed_over || finished.text != content.cell(place).text;
    if (is_changed) action_ = {GridAction::Kind::Enter, finished.text, cells};
    if (cells.size() == 1 && selection == finished.where) step(content, down, right);
}

void Grid::draw_choices(const GridContent& content) {
    const ImVec2 min = corner_of(selection.current());
    ImGui::ItemAdd({min, min + size_of(selection.current().column)}, ImGui::GetID("choices"));
    // A popup that opened under a held button would close as it is let go.
    const bool opens = !ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(wants_choices_, false);
    if (!begin_popup_below(opens)) return;
    const auto chosen = picker_.draw(tr("Search"), [&] { return content.choices(selection.current()); }, {}, 220);
    if (chosen) action_ = {GridAction::Kind::Enter, *chosen, selection.cells()};
    ImGui::EndCombo();
}

}  // namespace spellbench::visual
