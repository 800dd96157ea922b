#include <cmath>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/json_reader.hpp"

namespace spellbench {
namespace {

bool has_parts(const Json& value) { return value.is_list() || value.is_object(); }

/// Text stays text. Anything else keeps its digits as typed, and turns into text only if it is nothing else.
Json retyped(const Json& before, const std::string& typed) {
    Problems ignored;
    const auto read = before.is_text() ? std::nullopt : read_json(typed, "", ignored);
    return read && !has_parts(*read) ? *read : Json(typed);
}

std::optional<Json> choose_new_part(const std::string& pointer) {
    if (!begin_popup_below(add_button(pointer, tr("Add")))) return std::nullopt;
    std::optional<Json> part;
    if (menu_item("Number")) part = 0;
    if (menu_item("Text")) part = "";
    if (menu_item("Yes or no")) part = false;
    if (menu_item("List")) part = Json::list();
    if (menu_item("Named values")) part = Json::object();
    ImGui::EndCombo();
    return part;
}

std::string unused_key(const Json& object) {
    std::size_t number = object.members().size() + 1;
    while (object.find(concat("key_", number))) ++number;
    return concat("key_", number);
}

void draw_free_leaf(Inspection& in, const std::string& pointer, const Json& value) {
    if (bool truth = value.is_true(); value.is_boolean()) {
        if (tick_box(pointer, truth)) in.context.requests.set(pointer, truth);
    } else if (const auto typed = draft_box(in, pointer, plain_text(value), width_before_buttons(1))) {
        in.context.requests.set(pointer, retyped(value, *typed));
    }
}

/// The rest of an item's or a member's line, and below it whatever it holds.
void draw_free_part(Inspection& in, const std::string& pointer, const Json& value) {
    bool open = false;
    if (has_parts(value)) {
        bool& fold = in.fold(pointer, false, false);
        if (symbol_button("fold:" + pointer, fold ? icon::unfolded : icon::folded, {})) fold = !fold;
        ImGui::SameLine();
        label(value.is_list() ? tr("A list of {0}", value.items().size())
                              : tr("Named values: {0}", value.members().size()),
              Colour::Muted);
        open = fold;
    } else {
        draw_free_leaf(in, pointer, value);
    }
    same_line_at_right(ImGui::GetFrameHeight());
    remove_button(in, pointer);
    if (!open) return;
    ImGui::Indent();
    draw_free(in, pointer, &value, value.is_list());
    ImGui::Unindent();
}

void draw_free_member(Inspection& in, const std::string& pointer, const Json& object, std::size_t place) {
    const JsonMember& member = object.members()[place];
    const std::string member_pointer = child_pointer(pointer, member.key);
    const float key_width = std::min(px(150), std::floor(ImGui::GetContentRegionAvail().x * 0.35F));
    if (const auto key = draft_box(in, "key:" + member_pointer, member.key, key_width); key && object.find(*key)) {
        in.context.requests.refuse(tr("There is already a value called {0}.", *key));
    } else if (key) {
        Json renamed = object;
        renamed.members()[place].key = *key;
        in.context.requests.set(pointer, std::move(renamed));
    }
    ImGui::SameLine();
    draw_free_part(in, member_pointer, member.value);
}

}  // namespace

void draw_free(Inspection& in, const std::string& pointer, const Json* value, bool as_list) {
    static const Json nothing;
    const Json& whole = value ? *value : nothing;
    if (!whole.is_null() && !has_parts(whole)) return draw_free_part(in, pointer, whole);
    for (std::size_t i = 0; i < whole.items().size(); ++i)
        draw_free_part(in, child_pointer(pointer, i), whole.items()[i]);
    for (std::size_t i = 0; i < whole.members().size(); ++i) draw_free_member(in, pointer, whole, i);
    if (auto part = choose_new_part(pointer)) {
        in.context.requests.set(child_pointer(pointer, as_list || whole.is_list() ? "-" : unused_key(whole)),
                                std::move(*part));
    }
}

}  // namespace spellbench
