#include <algorithm>
#include <span>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/base_marks.hpp"
#include "editor/panels/inspector/field_cell.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/object_form.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/problem_lookup.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

bool is_shown_in_sections(const Field& field, const Spot& document) {
    const bool is_title = (field.hints.has(Hint::InHeader) && !document.pointer.empty()) || field.key == based_on_key;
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

/// A section that the document does not use. It is offered after the others, and takes no line of its own.
struct UnusedSection {
    std::string_view title;
    std::string fold, labels;
};

/// Returns true if the section is open.
bool draw_heading_of(Inspection& in, const Spot& document, std::span<const Field* const> fields,
                     std::vector<UnusedSection>& unused) {
    // A document's notes stand under its title, so the rest of their section goes by the name of the free field.
    const auto first_of = [&](FieldType type) { return std::ranges::find(fields, type, &Field::type); };
    const bool is_extra = first_of(FieldType::Free) != fields.end() && first_of(FieldType::Notes) == fields.end();
    const std::string_view title = is_extra ? (*first_of(FieldType::Free))->label : fields.front()->section;
    std::string summary, labels;
    std::optional<Severity> worst;
    bool revealed = false, has_content = false, is_used = false;
    for (const Field* field : fields) {
        const Spot spot = document[field->key];
        revealed = revealed || in.reveals(spot.pointer);
        if (worst != Severity::Error && worst_within(in.context.problems, spot.pointer))
            worst = worst_within(in.context.problems, spot.pointer);
        if (field->label != title) join_onto(labels, ", ", tr(field->label));
        has_content = has_content || is_overridden(in, spot.pointer);
        if (!spot.cursor.written() || field->is_default(spot.json())) continue;
        is_used = true;
        has_content =
            has_content || field->type == FieldType::Description || !(field->descriptive || field->identifies);
        const bool repeats_title = field->label == title;
        if (field->type != FieldType::Free)
            join_onto(
                summary, " · ",
                repeats_title ? summary_of(spot.cursor, in.clock()) : labelled_summary_of(spot.cursor, in.clock()));
    }
    const std::string fold = concat(document.pointer, '#', title);
    // It opens for what is put into it from elsewhere, such as a dash from the track.
    const bool had_content = std::exchange(in.fold(fold + "#filled", has_content, false), has_content);
    revealed = revealed || (has_content && !had_content);
    const bool starts_open = std::ranges::any_of(document.cursor.shape()->fields, [&](const Field& field) {
        return field.section == fields.front()->section && field.hints.has(Hint::StartsOpen);
    });
    const bool at_first = has_content || document.pointer.empty() || starts_open;
    bool& open = in.fold(fold, at_first, revealed);
    if (!open && !at_first && !is_used && !worst) {
        unused.push_back({title, fold, labels});
        return false;
    }
    if (in.view.section_to_show == fold) {
        in.view.section_to_show.clear();
        ImGui::SetScrollFromPosY(ImGui::GetCursorScreenPos().y - ImGui::GetWindowPos().y, 0.3F);
    }
    // An empty section lists the labels of its fields.
    return section_heading(concat("section:", title), open, tr(title), summary.empty() ? labels : summary,
                           summary.empty() ? Colour::Faint : Colour::Muted, worst);
}

void draw_unused_sections(Inspection& in, std::span<const UnusedSection> sections) {
    if (sections.empty()) return;
    ImGui::Dummy(px(0, 4));
    for (const UnusedSection& section : sections) {
        if (&section != sections.data()) same_line_if_fits(text_size(tr(section.title)).x + px(33));
        if (plus_button(concat("section:", section.title), tr(section.title))) {
            in.fold(section.fold, true, true);
            in.view.section_to_show = section.fold;
        }
        if (!section.labels.empty()) tooltip(section.labels);
    }
    ImGui::Dummy(px(0, 2));
}

/// Under a heading, advanced fields wait behind "More fields" until they are used.
void draw_section_fields(Inspection& in, const Spot& document, std::span<const Field* const> fields, CellFlow& cells) {
    const std::string key = concat(document.pointer, '#', fields.front()->section);
    bool& with_advanced = in.fold(key + "#more", false, false);
    std::string more;
    for (const Field* field : fields) {
        const Spot spot = document[field->key];
        const bool is_spare = !field->section.empty() && field->hints.has(Hint::Advanced) &&
                              !field->hints.has(Hint::InHeader) && !is_in_use(in, document, *field) &&
                              !is_overridden(in, spot.pointer);
        if (is_spare) join_onto(more, ", ", tr(field->label));
        if ((!is_spare || with_advanced) && !draw_parts_for(in, field->key, spot, cells))
            draw_field(in, document, *field, cells);
    }
    cells.end_row();
    more_button(key, with_advanced, more);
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
    std::vector<UnusedSection> unused;
    CellFlow cells;
    draw_parts_for(in, "", document, cells);
    for (auto first = fields.begin(); first != fields.end();) {
        const auto last =
            std::find_if(first, fields.end(), [&](const Field* field) { return field->section != (*first)->section; });
        const std::span<const Field* const> section(first, last);
        first = last;
        cells.end_row();
        if (section.front()->section.empty() || draw_heading_of(in, document, section, unused))
            draw_section_fields(in, document, section, cells);
    }
    draw_unused_sections(in, unused);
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
