#include "editor/panels/debugger/why_tree.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"

namespace spellbench {
namespace {

/// ImGui may wrap after any full stop, even a decimal point. This breaks such a line before the number.
std::string with_numbers_unbroken(std::string text, float width) {
    for (std::size_t start = 0; start < text.size();) {
        const char* wrap = ImGui::GetFont()->CalcWordWrapPosition(ImGui::GetFontSize(), text.data() + start,
                                                                  text.data() + text.size(), width);
        const auto end = std::max(static_cast<std::size_t>(wrap - text.data()), start + 1);
        if (end >= text.size()) break;
        const std::size_t space = text.rfind(' ', end);
        const bool splits_a_number = text[end - 1] == '.' && text[end] >= '0' && text[end] <= '9';
        if (splits_a_number && space != std::string::npos && space > start) {
            text[space] = '\n';
            start = space + 1;
        } else {
            start = text.find_first_not_of(' ', end);
        }
    }
    return text;
}

/// Lays texts one after another, each on the line so far if it fits there and otherwise wrapped below it.
class TextFlow {
public:
    TextFlow(ImVec2 corner, float right)
        : left_(corner.x), right_(std::max(right, corner.x + px(40))), at_(corner), bottom_(corner.y) {}

    void add(std::string_view text, Colour ink, TextStyle style = TextStyle::Body) {
        constexpr std::size_t longest = 600;
        if (text.empty()) return;
        text = text.substr(0, text.size() <= longest ? text.size() : text.rfind(' ', longest));
        const float line_height = ImGui::GetFontSize();
        const StyledText styled(style);
        if (at_.x > left_ && at_.x + text_size(text).x > right_) at_ = {left_, bottom_};
        const std::string broken = with_numbers_unbroken(std::string(text), right_ - at_.x + 1);
        text = broken;
        const ImVec2 size = ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, right_ - at_.x + 1);
        const ImVec2 corner{at_.x, at_.y + std::floor((line_height - ImGui::GetFontSize()) * 0.75F)};
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, colour(ink), text.data(), text.data() + text.size(),
                                            right_ - at_.x + 1);
        bottom_ = std::max(bottom_, corner.y + size.y);
        at_.x = size.y > line_height ? right_ : at_.x + size.x + px(6);
    }
    /// What follows wraps to where the next text would start.
    void hang() { left_ = std::min(at_.x, (left_ + right_) / 2); }

    [[nodiscard]] float bottom() const { return bottom_; }

private:
    float left_, right_;
    ImVec2 at_;
    float bottom_;
};

/// Gives the bottom of the text.
float write_line(const WhyLine& line, ImVec2 corner, float right, bool is_root) {
    using Kind = WhyLine::Kind;
    TextFlow flow(corner, right);
    const bool counts = line.kind != Kind::Aside;
    if (line.value) flow.add(line.value->text(), counts ? Colour::Accent : Colour::Faint, TextStyle::Strong);
    if (line.value) flow.hang();
    const Colour ink = line.kind == Kind::Blame                ? Colour::Warning
                       : !counts || line.kind == Kind::Heading ? Colour::Muted
                                                               : Colour::Text;
    flow.add(line.text, ink, is_root || line.kind == Kind::Heading ? TextStyle::Strong : TextStyle::Body);
    if (!line.working.empty()) flow.add("= " + line.working, Colour::Muted);
    flow.add(line.formula, Colour::Faint, TextStyle::Small);
    return flow.bottom();
}

class WhyTreePainter {
public:
    WhyTreeUse use;

    void draw(const WhyLine& line, float indent, std::optional<Time> time_above, bool is_root) {
        const bool foldable = !line.children.empty() && !is_root;
        bool* open = ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"), !line.minor);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float text_left = corner.x + indent + (is_root ? 0 : px(14));
        // The time is told only where it differs from the line above.
        const std::string time = line.time && line.time != time_above ? seconds_text(*line.time) : "";
        const float bottom = draw_row(line, {text_left, corner.y}, time, is_root);
        if (foldable) draw_arrow(*open, {text_left - px(15), corner.y, text_left, corner.y + px(19)});
        const bool on_arrow = foldable && ImGui::GetMousePos().x < text_left;
        if (use_row(line, on_arrow, is_root)) *open = !*open;
        if (!*open && !is_root) return;

        for (const WhyLine& child : line.children) {
            const IdScope id(static_cast<std::size_t>(&child - line.children.data()));
            draw(child, is_root ? 0 : indent + px(12), line.time ? line.time : time_above, false);
        }
        if (!foldable) return;
        const float x = text_left - px(8);
        ImGui::GetWindowDrawList()->AddRectFilled({x, std::min(bottom, corner.y + px(20))},
                                                  {x + 1, ImGui::GetCursorScreenPos().y - px(3)},
                                                  colour(Colour::Border));
    }

private:
    static float draw_row(const WhyLine& line, ImVec2 at, const std::string& time, bool is_root) {
        const float width = ImGui::GetContentRegionAvail().x, right = ImGui::GetCursorScreenPos().x + width;
        float text_right = right;
        if (!time.empty()) {
            const StyledText small(TextStyle::Small);
            draw_text_in(at, {right, at.y + px(21)}, time, colour(Colour::Faint), 1);
            text_right -= text_size(time).x + px(6);
        }
        const float bottom = write_line(line, {at.x, at.y + px(2)}, text_right, is_root) + px(is_root ? 6 : 2);
        ImGui::InvisibleButton("line", {std::max(width, 1.F), std::max(bottom - at.y, 1.F)});
        if (names_wanted()) name_item("why:" + line.text);
        return bottom;
    }

    static void draw_arrow(bool open, const ImRect& box) {
        const StyledText small(TextStyle::Small);
        draw_text_in(box.Min, box.Max, open ? icon::unfolded : icon::folded, colour(Colour::Faint), 0.5F);
    }

    /// Whether it is to fold or unfold.
    bool use_row(const WhyLine& line, bool on_arrow, bool is_root) {
        if (!ImGui::IsItemHovered()) return false;
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  colour(Colour::Text, 0.06F), px(3));
        const bool has_event = line.event != EventId::None && !is_root, has_asset = !line.pointer.empty();
        const bool wants_asset = has_asset && (!has_event || ImGui::GetIO().KeyCtrl);
        if (!on_arrow && (has_event || has_asset)) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            tooltip(!has_event ? tr("Open {0}", line.pointer.substr(1))
                    : has_asset
                        ? tr("Go to event {0}; with Ctrl, open {1}", index_of(line.event), line.pointer.substr(1))
                        : tr("Go to event {0}", index_of(line.event)));
        }
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && (has_event || is_root))
            use = {has_event ? &line : nullptr, nullptr, true};
        if (!ImGui::IsItemDeactivated()) return false;
        if (on_arrow || (!has_event && !has_asset)) return true;
        (wants_asset ? use.opened : use.followed) = &line;
        return false;
    }
};

}  // namespace

WhyTreeUse draw_why_tree(const WhyLine& root) {
    WhyTreePainter painter;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    painter.draw(root, 0, std::nullopt, true);
    ImGui::PopStyleVar();
    return painter.use;
}

}  // namespace spellbench
