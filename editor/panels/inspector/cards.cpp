#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/base_marks.hpp"
#include "editor/panels/inspector/delivery_choice.hpp"
#include "editor/panels/inspector/field_cell.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/object_form.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/named.hpp"
#include "editor/panels/problem_lookup.hpp"
#include "editor/preview/reachable_assets.hpp"
#include "editor/project/starting_values.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

/// A card keeps these behind "More" until they are used.
bool is_advanced(const Field& field) {
    return !field.required && (field.hints.has(Hint::Advanced) || !field.section.empty());
}

/// Which sort of motion or check it is.
void draw_sort_choice(Inspection& in, const Spot& object, CellFlow& cells) {
    const Shape& shape = *object.cursor.shape();
    const auto label_of = [&](std::string_view key) { return tr(shape.find(key, object.json())->label); };
    const auto current =
        std::ranges::find_if(shape.one_of, [&](std::string_view key) { return object.json().find(key) != nullptr; });
    const LayoutColumn cell = cells.next(false);
    const LayoutColumn control = plain_label(tr("Kind"), Colour::Text);
    ImGui::SetNextItemWidth(width_before_buttons(0));
    if (!begin_drop_down("sort:" + object.pointer, current == shape.one_of.end() ? tr("Choose…") : label_of(*current)))
        return;
    for (const std::string_view& key : shape.one_of) {
        const bool is_current = current != shape.one_of.end() && key == *current;
        if (list_row(concat("pick:", key), {.text = label_of(key), .selected = is_current}) && !is_current) {
            in.request(edits_to_switch_sort(in.assets, object.pointer, key));
        }
    }
    ImGui::EndCombo();
}

/// Whether the field could do nothing here, or has another control that adds it.
bool is_withheld(const Spot& object, const Field& field) {
    if (field.key == "target") return object.json()["do"].text() == "summon";
    if (object.cursor.shape() != &hit_shape()) return field.key == "centre" && object.pointer.ends_with("/aura/area");
    return std::ranges::count(delivery_keys, field.key) > 0 || (field.key == "area" && object.json().find("bounce"));
}

/// Returns the labels of the fields that "More" shows or hides.
std::string draw_card_fields(Inspection& in, const Spot& object, bool with_advanced) {
    const Shape& shape = *object.cursor.shape();
    std::string more;
    draw_problems(in, object.pointer, false);
    draw_unknown_fields(in, object);
    CellFlow cells;
    if (!shape.one_of.empty()) draw_sort_choice(in, object, cells);
    for (const Field& field : shape.fields) {
        if (field.hints.has(Hint::Hidden) || !field.may_appear(object.json())) continue;
        if (&shape == &hit_shape() && field.key == "targets") draw_delivery_choice(in, object, cells);
        if (is_withheld(object, field) && !object.json().find(field.key)) {
            // A box that is being emptied must stay.
            if (!ImGui::IsAnyItemActive() || in.view.typed_pointer != object[field.key].pointer) continue;
        }
        const bool is_optional = is_advanced(field) || !field.can_act(object.json(), *object.cursor.asset().value);
        const bool is_used = is_optional && is_in_use(in, object, field);
        if (is_optional && !is_used) join_onto(more, ", ", tr(field.label));
        if (!is_optional || is_used || with_advanced) draw_field(in, object, field, cells);
    }
    return more;
}

void draw_card_header(Inspection& in, const Spot& object, const std::string& title, bool& open, float width) {
    if (blank_button("card:" + object.pointer, {width, ImGui::GetFrameHeight()})) {
        open = !open;
        in.context.selection.field = object.pointer;
    }
    if (!ImGui::IsItemVisible()) return;
    if (object.field().form == Form::One) field_help(object.field(), true);
    const ImVec2 min = ImGui::GetItemRectMin();
    ImVec2 max = ImGui::GetItemRectMax();
    const std::string base = base_behind(in, object.pointer);
    if (!base.empty() && in.card_depth == 0) {
        const std::string note = elided(tr("from {0}", base), width * 0.4F);
        draw_text_in(min, max, note, colour(Colour::Faint), 1);
        max.x -= text_size(note).x + px(8);
    }
    float left = min.x + px(18);
    {
        const StyledText strong(TextStyle::Strong);
        draw_text_in({left, min.y}, max, title, colour(ImGui::IsItemHovered() ? Colour::Accent : Colour::Muted));
        left += std::max(text_size(title).x, px(10)) + px(10);
    }
    const auto worst = open ? std::nullopt : worst_within(in.context.problems, object.pointer);
    draw_text_in({left, min.y}, {max.x - (worst ? px(20) : 0), max.y},
                 summary_of(without_inherited(in, object), in.clock()),
                 colour(open           ? Colour::Faint
                        : base.empty() ? Colour::Text
                                       : Colour::Muted));
    const StyledText small(TextStyle::Small);
    draw_text_in(min, {min.x + px(14), max.y}, open ? icon::unfolded : icon::folded, colour(Colour::Muted), 0.5F);
    if (worst) draw_text_in(min, max, symbol_of(*worst), colour(ink_of(*worst)), 1);
}

/// Turns damage that is one object into a list of parts.
void draw_part_button(Inspection& in, const Spot& damage) {
    if (!symbol_button("part:" + damage.pointer, icon::add, tr("Add a part of another damage type"))) return;
    in.context.requests.set(damage.pointer, Json::list({damage.json(), starting_value_at(in.assets, damage.pointer)}));
    in.context.requests.show(child_pointer(damage.pointer, 1));
}

/// `is_item` gives it the menu of a list's items.
void draw_card_frame(Inspection& in, const Spot& object, const std::string& title, bool open_at_first, bool is_item) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x, inset = px(8), rim = px(3);
    bool& open = in.fold(object.pointer, open_at_first, in.reveals(object.pointer));
    const bool can_remove = is_item || !object.field().required;
    // The frame is drawn under content whose height is not known yet, so it has that of the frame before.
    float& height = in.view.card_heights[object.pointer];
    // Each fill lightens the last, and under a third the boxes would no longer stand out.
    if (in.card_depth < 2)
        ImGui::GetWindowDrawList()->AddRectFilled(min, {min.x + width, min.y + height}, colour(Colour::Text, 0.025F),
                                                  px(6));
    ImGui::GetWindowDrawList()->AddRect(min, {min.x + width, min.y + height}, colour(Colour::Border, 0.8F), px(6));
    {
        const LayoutColumn inside({min.x + inset, min.y + rim}, width - inset * 2);
        const bool takes_parts = !is_item && object.field().key == "damage",
                   overrides = is_overridden(in, object.pointer);
        draw_card_header(in, object, title, open,
                         width_before_buttons(int{is_item || takes_parts} + int{can_remove}) -
                             (overrides ? px(20) + ImGui::GetStyle().ItemSpacing.x : 0));
        if (overrides) {
            ImGui::SameLine();
            inherit_button(in, object.pointer);
        }
        if (takes_parts) {
            ImGui::SameLine();
            draw_part_button(in, object);
        }
        if (is_item) {
            ImGui::SameLine();
            draw_item_menu(in, object.pointer);
        }
        if (can_remove) {
            ImGui::SameLine();
            remove_button(in, object.pointer);
        }
        if (open) {
            bool& more = in.fold(object.pointer + "#more", false, false);
            ++in.card_depth;
            more_button(object.pointer, more, draw_card_fields(in, object, more));
            --in.card_depth;
            ImGui::Dummy({});
        }
    }
    height = ImGui::GetItemRectMax().y + rim - min.y;
    ImGui::SetCursorScreenPos(min);
    ImGui::Dummy({width, height});
    mark_if_selected(in, object.pointer, false);
}

}  // namespace

bool is_in_use(Inspection& in, const Spot& object, const Field& field) {
    const std::string pointer = child_pointer(object.pointer, field.key);
    const Asset* effect = field.key_referent == Referent::Caller
                              ? find_asset(in.assets, {AssetKind::Effect, object.json()["effect"].text()})
                              : nullptr;
    const bool is_needed = effect && !caller_names(*effect).empty();
    // Once seen in use it stays, or emptying its box would take the box away.
    return in.fold(pointer + "#used", false, is_needed || object.json().find(field.key) || in.reveals(pointer));
}

void more_button(const std::string& pointer, bool& more, std::string_view labels) {
    if (labels.empty()) return;
    const StyledText small(TextStyle::Small);
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const std::string_view text = more ? tr("Fewer fields") : tr("More fields");
    if (blank_button("more:" + pointer, {text_size(text).x + px(8), ImGui::GetFontSize()})) more = !more;
    draw_text(ImGui::GetItemRectMin(), text, colour(ImGui::IsItemHovered() ? Colour::Text : Colour::Accent));
    if (more) return;
    const ImVec2 from{ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y};
    draw_text_in(from, {right, ImGui::GetItemRectMax().y}, labels, colour(Colour::Faint));
}

void draw_card(Inspection& in, const Spot& object, const std::string& title) {
    draw_card_frame(in, object, title, true, false);
}

void draw_cards(Inspection& in, const Spot& list) {
    if (has_columns(list.field().shape())) return draw_object_table(in, list);
    const std::vector<Spot> items = list.items();
    for (std::size_t i = 0; i < items.size(); ++i)
        draw_card_frame(in, items[i], std::to_string(i + 1), items.size() == 1 || list.field().key == "damage", true);
}

void draw_item_menu(Inspection& in, const std::string& pointer) {
    if (!begin_popup_below(symbol_button("menu:" + pointer, icon::more, tr("Move or duplicate")))) return;
    const std::string list(parent_pointer(pointer));
    const std::vector<Json>& items = find_value(in.assets, list)->items();
    const std::size_t place = *step_index(pointer.substr(list.size() + 1));
    ImGui::BeginDisabled(place == 0);
    if (menu_item("Move up", icon::up)) in.context.requests.edit(MoveItem{pointer, place - 1});
    ImGui::EndDisabled();
    ImGui::BeginDisabled(place + 1 == items.size());
    if (menu_item("Move down", icon::down)) in.context.requests.edit(MoveItem{pointer, place + 1});
    ImGui::EndDisabled();
    if (menu_item("Duplicate", icon::duplicate)) {
        in.context.requests.edit(InsertItem{child_pointer(list, place + 1), items[place]});
        in.context.requests.show(child_pointer(list, place + 1));
    }
    ImGui::EndCombo();
}

}  // namespace spellbench
