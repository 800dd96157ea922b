#include "editor/widgets/typed_input.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/project/trimmed.hpp"
#include "editor/tables/sheets/typed_formulas.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

/// Text that waits on one box. It is void after a frame in which it was not renewed.
struct HeldForBox {
    ImGuiID box = 0;
    int frame = 0;
    std::string text;

    [[nodiscard]] bool is_current() const {
        return !text.empty() && (frame == ImGui::GetFrameCount() || frame + 1 == ImGui::GetFrameCount());
    }
};

// Only one box is typed in at a time.
HeldForBox standing_objection, cells_set_aside;
std::vector<std::string> refused_inputs;

void refuse_what_was_objected_to() {
    const HeldForBox left = std::exchange(standing_objection, {});
    if (left.is_current()) refused_inputs.push_back(tr("Nothing was changed. {0}", left.text));
}

bool is_too_fine(std::string_view typed) {
    std::string digits(typed.substr(typed.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    return six_places_distort(digits.starts_with('.') ? '0' + digits : digits);
}

std::string why_out_of(const Range& range, Number value) {
    if (range.whole && !value.is_whole()) return tr("{0} is not a whole number.", value);
    if (value < range.min) return tr("{0} is too low; the least is {1}.", value, range.min);
    return value > range.max ? tr("{0} is too high; the most is {1}.", value, range.max) : std::string();
}

void draw_under_box(std::string_view text, Colour ink) {
    const float width = px(340);
    const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax(), room = ImGui::GetIO().DisplaySize;
    const bool fits_below = max.y + px(90) < room.y;
    const ImGuiLastItemData box = GImGui->LastItemData;
    ImGui::SetNextWindowPos({std::min(min.x, room.x - width - px(24)), fits_below ? max.y + px(3) : min.y - px(3)},
                            ImGuiCond_Always, {0, fits_below ? 0.0F : 1.0F});
    if (!ImGui::BeginTooltip()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushTextWrapPos(width);
    label(text, ink);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleVar();
    ImGui::EndTooltip();
    GImGui->LastItemData = box;
}

}  // namespace

NumberInput read_number_input(std::string_view typed, const Range& range) {
    typed = trimmed(typed);
    if (typed.empty() || typed == "-" || typed == "+" || typed == ".") return {};
    if (std::string reason = why_misread(typed); !reason.empty()) return {.objection = std::move(reason)};
    // Whether a percentage is a share depends on the box.
    const bool is_percentage = typed.ends_with('%') || typed.ends_with("％");
    const auto number = tables::read_typed_number(typed, tables::DecimalMark::Unknown).value;
    if (!number || is_percentage) return {.objection = tr("“{0}” is not a number.", typed)};
    std::string objection = why_out_of(range, *number);
    return {objection.empty() ? number : std::nullopt, std::move(objection)};
}

void explain_input(std::string_view note) { draw_under_box(note, Colour::Muted); }

std::string why_misread(std::string_view typed, bool takes_ranks) {
    typed = trimmed(typed);
    if (is_too_fine(typed))
        return tr("{0} is too fine: numbers have six decimal places. Use a larger unit, such as a percentage.", typed);
    if (tables::read_typed_number(typed, tables::DecimalMark::Unknown).ambiguous)
        return tr("“{0}” could be thousands or decimals.", typed);
    if (const auto dice = tables::dice_for_range(typed, tables::DecimalMark::Unknown))
        return tr("“{0}” is not read as a range. Where a formula may stand, write {1}.", typed, *dice);
    if (!tables::holds_slashed_list(typed)) return {};
    if (takes_ranks) {
        return tr(
            "“{0}” would be a division. A rank list holds only numbers: put it under Values, and read it here as "
            "value.name. To divide twice, add brackets.",
            typed);
    }
    return tr("“{0}” would be a division. For a value at each level, use a curve; to divide twice, add brackets.",
              typed);
}

void object_to_input(std::string objection) {
    if (!objection.empty()) {
        outline_item(Colour::Error);
        if (ImGui::IsItemActive()) draw_under_box(objection, Colour::Error);
    }
    if (standing_objection.box != ImGui::GetItemID()) refuse_what_was_objected_to();
    standing_objection = {ImGui::GetItemID(), ImGui::GetFrameCount(), std::move(objection)};
}

void set_pasted_cells_aside(std::string text) {
    cells_set_aside = {ImGui::GetActiveID(), ImGui::GetFrameCount(), std::move(text)};
}

std::optional<std::string> claim_pasted_cells() {
    if (!cells_set_aside.is_current() || cells_set_aside.box != ImGui::GetItemID()) return std::nullopt;
    return std::exchange(cells_set_aside, {}).text;
}

std::vector<std::string> take_refused_inputs() {
    if (std::exchange(cells_set_aside, {}).is_current())
        refused_inputs.emplace_back(tr("The clipboard holds several cells or lines, and this box takes one."));
    if (standing_objection.box != ImGui::GetActiveID()) refuse_what_was_objected_to();
    return std::exchange(refused_inputs, {});
}

}  // namespace spellbench
