#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/magnitude.hpp"
#include "editor/panels/inspector/name_picking.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/typed_input.hpp"
#include "runtime/core/event_words.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

template <class... Enums>
std::vector<PickItem> items_of_words() {
    std::vector<PickItem> items;
    for (const std::span<const std::string_view> words : {std::span<const std::string_view>(words_of<Enums>)...}) {
        for (const std::string_view word : words) {
            if (std::ranges::count(items, word, &PickItem::value) == 0)
                items.push_back({std::string(word), std::string(word)});
        }
    }
    return items;
}

std::vector<PickItem> values_of_event_field(const Inspection& in, const std::string& pointer,
                                            std::optional<EventField> field) {
    switch (field.value_or(EventField::Id)) {
        case EventField::Kind: return items_of_words<EventKind>();
        case EventField::Reason: return items_of_words<Refusal, Removal, Fault, ObjectEnd>();
        case EventField::Form: return items_of_words<ObjectForm>();
        case EventField::Point: return items_of_words<ActionPoint>();
        case EventField::Effect: return names_for(in, Referent::Effect, pointer);
        case EventField::Skill: return names_for(in, Referent::Skill, pointer);
        case EventField::Attribute: return names_for(in, Referent::Attribute, pointer);
        case EventField::Tag: return names_for(in, Referent::Tag, pointer);
        case EventField::Type: return names_for(in, Referent::DamageType, pointer);
        case EventField::Source:
        case EventField::Target:
        case EventField::Credit:
        case EventField::Actor: return names_for(in, Referent::Participant, pointer);
        case EventField::Present: return {{"true", "true"}, {"false", "false"}};
        case EventField::Id:
        case EventField::Time:
        case EventField::Cause:
        case EventField::Stacks:
        case EventField::Instance:
        case EventField::From:
        case EventField::To:
        case EventField::Stage:
        case EventField::Amount:
        case EventField::Absorbed:
        case EventField::Overkill:
        case EventField::Overheal:
        case EventField::Index:
        case EventField::Animation:
        case EventField::Fx:
        case EventField::State:
        case EventField::Cue:
        case EventField::Message:
        case EventField::Object:
        case EventField::X:
        case EventField::Y:
        case EventField::Z:
        case EventField::Radius:
        case EventField::Origin: break;
    }
    return {};
}

/// A listed name is text even if it is all digits, as an imported skill's is.
Json filter_value(const Inspection& in, const std::string& pointer, std::optional<EventField> field,
                  const std::string& chosen) {
    if (field == EventField::Present) return chosen == "true";
    return values_of_event_field(in, pointer, field).empty() ? number_or_text(chosen) : Json(chosen);
}

void draw_filter_row(Inspection& in, const std::string& pointer, const JsonMember& wanted) {
    std::vector<Json> values = wanted.value.is_list() ? wanted.value.items() : std::vector<Json>{wanted.value};
    const auto write = [&] {
        in.context.requests.set(pointer, values.size() == 1 ? values.front() : Json::list(values));
    };
    ImGui::AlignTextToFramePadding();
    label(word_label(wanted.key), Colour::Muted);
    for (std::size_t i = 0; i < values.size(); ++i) {
        same_line_if_fits(chip_width(plain_text(values[i])));
        if (chip(child_pointer(pointer, i), plain_text(values[i]), Colour::Attribute) != ChipClick::Remove) continue;
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(i));
        write();
    }
    same_line_if_fits(ImGui::GetFrameHeight() * 2 + px(6));
    if (begin_popup_below(add_button(pointer, {}))) {
        const auto field = from_word<EventField>(wanted.key);
        const auto chosen = in.view.picker.draw(
            tr("Search, or type a value"), [&] { return values_of_event_field(in, pointer, field); },
            [](const std::string& typed) {
                return PickItem{typed, tr("Use {0}", typed), {}, icon::add, Colour::Accent};
            },
            260);
        const std::string objection = chosen ? why_misread(*chosen) : std::string();
        if (!objection.empty()) {
            in.context.requests.refuse(objection);
        } else if (chosen) {
            values.push_back(filter_value(in, pointer, field, *chosen));
            write();
        }
        ImGui::EndCombo();
    }
    same_line_at_right(ImGui::GetFrameHeight());
    remove_button(in, pointer);
}

}  // namespace

void draw_filter(Inspection& in, const Spot& spot) {
    for (const JsonMember& wanted : spot.json().members())
        draw_filter_row(in, child_pointer(spot.pointer, wanted.key), wanted);
    if (!begin_popup_below(add_button(spot.pointer, tr("Narrow down")))) return;
    const auto unused_fields = [&] {
        std::vector<PickItem> items = items_of_words<EventField>();
        std::erase_if(items, [&](const PickItem& item) { return spot.json().find(item.value) != nullptr; });
        for (PickItem& item : items) item.text = word_label(item.value);
        return items;
    };
    if (const auto key = in.view.picker.draw(tr("Search"), unused_fields, {}, 220)) {
        in.context.requests.set(child_pointer(spot.pointer, *key), Json::list());
    }
    ImGui::EndCombo();
}

}  // namespace spellbench
