#include <algorithm>
#include <span>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/field_cell.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/object_form.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/problem_lookup.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

bool is_shown_in_sections(const Field& field, const Spot& document) {
    const bool is_title = field.hints.has(Hint::InHeader) && !document.pointer.empty();
    // The settings' tags, attributes and damage types each have a tab.
    const bool has_own_tabs = field.declares_keys && is_project_wide(field.key_referent);
    return !is_title && !has_own_tabs && !field.hints.has(Hint::Hidden) && field.may_appear(document.json());
}

/// Returns true if one of the parts replaces the field's own controls.
bool draw_parts_for(Inspection& in, std::string_view key, const Spot& spot, CellFlow& cells) {
    bool replaced = false;
    for (const InspectorPart& part : in.context.workbench.inspector_parts) {
        if (part.kind != in.kind || part.key != key) continue;
        cells.end_row();
        const IdScope id(key);
        part.draw(in, spot);
        replaced = replaced || part.replaces;
    }
    return replaced;
}

bool draw_heading_of(Inspection& in, const Spot& document, std::span<const Field* const> fields) {
    // A document's notes stand under its title, so the rest of their section goes by the name of the free field.
    const auto first_of = [&](FieldType type) { return std::ranges::find(fields, type, &Field::type); };
    const bool is_extra = first_of(FieldType::Free) != fields.end() && first_of(FieldType::Notes) == fields.end();
    const std::string_view title = is_extra ? (*first_of(FieldType::Free))->label : fields.front()->section;
    std::string summary, labels;
    std::optional<Severity> worst;
    bool revealed = false, has_content = false;
    for (const Field* field : fields) {
        const Spot spot = document[field->key];
        revealed = revealed || in.reveals(spot.pointer);
        if (worst != Severity::Error && worst_within(in.context.problems, spot.pointer))
            worst = worst_within(in.context.problems, spot.pointer);
        if (field->label != title) join_onto(labels, ", ", tr(field->label));
        if (!spot.cursor.written() || field->is_default(spot.json())) continue;
        has_content = has_content || !(field->descriptive || field->identifies);
        const bool repeats_title = field->label == title;
        if (field->type != FieldType::Free)
            join_onto(summary, " · ", repeats_title ? summary_of(spot.cursor) : labelled_summary_of(spot.cursor));
    }
    const std::string fold = concat(document.pointer, '#', title);
    // It opens for what is put into it from elsewhere, such as a dash from the track.
    const bool had_content = std::exchange(in.fold(fold + "#filled", has_content, false), has_content);
    revealed = revealed || (has_content && !had_content);
    const bool starts_open = std::ranges::any_of(document.cursor.shape()->fields, [&](const Field& field) {
        return field.section == fields.front()->section && field.hints.has(Hint::StartsOpen);
    });
    const bool at_first = has_content || document.pointer.empty() || starts_open;
    // An empty section lists the labels of its fields.
    return section_heading(concat("section:", title), in.fold(fold, at_first, revealed), tr(title),
                           summary.empty() ? labels : summary, summary.empty() ? Colour::Faint : Colour::Muted, worst);
}

}  // namespace

bool section_heading(const std::string& name, bool& open, std::string_view title, std::string_view summary,
                     Colour summary_ink, std::optional<Severity> worst) {
    if (blank_button(name, {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight() + px(3)})) open = !open;
    const ImVec2 top = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
    const ImVec2 min{top.x, top.y + px(4)};
    ImGui::GetWindowDrawList()->AddRectFilled({top.x, top.y + px(1)}, {max.x, top.y + px(1) + 1},
                                              colour(Colour::Border, 0.8F));
    float left = min.x + px(16);
    {
        const StyledText strong(TextStyle::Strong);
        draw_text_in({left, min.y}, max, title, colour(ImGui::IsItemHovered() ? Colour::Accent : Colour::Text));
        left = std::max(left + text_size(title).x + px(12), min.x + px(133));
    }
    if (!open) draw_text_in({left, min.y}, {max.x - px(22), max.y}, summary, colour(summary_ink));
    const StyledText small(TextStyle::Small);
    draw_text_in({min.x - px(2), min.y}, {min.x + px(14), max.y}, open ? icon::unfolded : icon::folded,
                 colour(Colour::Muted), 0.5F);
    if (worst && !open) draw_text_in(min, max, symbol_of(*worst), colour(ink_of(*worst)), 1);
    return open;
}

void draw_sections(Inspection& in, const Spot& document) {
    std::vector<const Field*> fields;
    for (const Field& field : document.cursor.shape()->fields) {
        if (is_shown_in_sections(field, document)) fields.push_back(&field);
    }
    draw_unknown_fields(in, document);
    CellFlow cells;
    draw_parts_for(in, "", document, cells);
    for (auto first = fields.begin(); first != fields.end();) {
        const auto last =
            std::find_if(first, fields.end(), [&](const Field* field) { return field->section != (*first)->section; });
        const std::span<const Field* const> section(first, last);
        first = last;
        cells.end_row();
        if (!section.front()->section.empty() && !draw_heading_of(in, document, section)) continue;
        for (const Field* field : section) {
            if (!draw_parts_for(in, field->key, document[field->key], cells)) draw_field(in, document, *field, cells);
        }
    }
}

void draw_unknown_fields(Inspection& in, const Spot& object) {
    for (const auto& [key, value] : object.json().members()) {
        const Field* field = object.cursor.shape()->find(key, object.json());
        const std::string pointer = child_pointer(object.pointer, key);
        // A field that an edit has hidden is no problem: it is kept in case the edit is taken back.
        if (field && (field->may_appear(object.json()) || !worst_within(in.context.problems, pointer))) continue;
        ImGui::BeginGroup();
        {
            const LayoutColumn control = plain_label(key, Colour::Error);
            remove_button(in, pointer);
            ImGui::SameLine();
            elided_label(plain_text(value), Colour::Muted);
            draw_problems(in, pointer, true);
        }
        ImGui::EndGroup();
        mark_if_selected(in, pointer, true);
    }
}

}  // namespace spellbench
