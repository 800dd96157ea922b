#include "editor/panels/tables/mapping_form.hpp"

#include <algorithm>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/panels/named.hpp"
#include "editor/tables/workbook/field_path.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"

namespace spellbench {
namespace {

using tables::ColumnMapping;

std::string_view target_caption(std::string_view field) {
    if (field == ColumnMapping::to_extra) return tr("Keep in extra");
    return field == ColumnMapping::left_out ? tr("Leave out") : field;
}

/// The headings of the fields that one cell can fill. `attributes` are the names to offer for a map of attributes.
void offer_fields(const Shape& shape, const std::string& prefix, const std::vector<std::string>& attributes,
                  std::vector<PickItem>& items) {
    for (const Field& field : shape.fields) {
        const std::string heading = concat(prefix, field.key);
        const Shape* inner = field.shape ? &field.shape() : nullptr;
        // Hits nest without end.
        if (inner == &hit_shape() && !prefix.empty()) continue;
        if (field.form == Form::Map && field.key_referent == Referent::Attribute) {
            for (const std::string& id : attributes)
                items.push_back({concat(heading, '.', id), concat(heading, '.', id)});
        } else if (inner == &hit_shape() || inner == &modifier_shape() || inner == &dash_shape()) {
            for (const std::string_view item : {".1.", ".*."})
                offer_fields(*inner, concat(heading, item), attributes, items);
        } else if (inner && field.form == Form::One && inner != &machine_shape()) {
            if (field.type != FieldType::Object) items.push_back({heading, heading, std::string(tr(field.label))});
            offer_fields(*inner, heading + '.', attributes, items);
        } else if (!inner && field.type != FieldType::Free && !field.key.starts_with('$')) {
            items.push_back({heading, heading, std::string(tr(field.label))});
        }
    }
}

std::vector<PickItem> targets_for(const ColumnMapping& column, AssetKind kind, const Assets& project) {
    std::vector<PickItem> items;
    for (const std::string_view target : {ColumnMapping::to_id, ColumnMapping::to_extra, ColumnMapping::left_out}) {
        items.push_back({std::string(target), std::string(target_caption(target))});
    }
    std::vector<std::string> attributes = ids_of(project, Referent::Attribute);
    if (std::string own = to_id(column.column); !exists(project, {Referent::Attribute, own}))
        attributes.push_back(std::move(own));
    offer_fields(shape_of(kind), "", attributes, items);
    for (PickItem& item : items) item.current = item.value == column.field;
    return items;
}

/// Nothing for a column that goes to no field. For a list, that of its first entry.
std::optional<tables::FieldPath> path_of_target(const ColumnMapping& column, AssetKind kind) {
    std::string heading = column.field, ignored;
    std::ranges::replace(heading, '*', '1');
    return tables::find_field_path(shape_of(kind), heading, ignored);
}

std::string outcome_of(const ColumnMapping& column, const std::optional<tables::FieldPath>& path,
                       const Json& first_row) {
    const Json* value = nullptr;
    if (column.field == ColumnMapping::to_id) {
        value = first_row.find(column.field);
    } else if (column.field == ColumnMapping::to_extra) {
        value = first_row["extra"].find(column.column);
    } else if (path) {
        value = find_at(first_row, path->pointer());
    }
    if (!value) return "";
    return value->is_text() ? value->text()
                            : concat(tables::describe_value(*value), ' ', path ? unit_symbol(path->field->unit) : "");
}

bool draw_scaling(ColumnMapping& column) {
    label("×", Colour::Muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(62));
    const auto times = number_box("times:" + column.column, column.times);
    if (times) column.times = *times;
    ImGui::SameLine();
    return tick_box("round up:" + column.column, column.round_up, tr("Round up")) || times;
}

std::optional<AssetKind> draw_kind_choice(AssetKind current) {
    ImGui::SetNextItemWidth(px(130));
    if (!begin_drop_down("kind", tr(look_of(referent_of(current)).many))) return std::nullopt;
    std::optional<AssetKind> chosen;
    for (const AssetKind kind : {AssetKind::Skill, AssetKind::Effect, AssetKind::Actor, AssetKind::Area}) {
        const KindLook& look = look_of(referent_of(kind));
        if (list_row(concat("kind:", word_for(kind)), {tr(look.many), "", look.symbol, look.tint, kind == current}))
            chosen = kind;
    }
    ImGui::EndCombo();
    return chosen;
}

}  // namespace

void MappingForm::draw_table_choice(const std::vector<tables::MappedTable>& mapped) {
    if (mapped.size() < 2) return;
    ImGui::SetNextItemWidth(px(200));
    if (begin_drop_down("table", mapped[table_].name)) {
        for (std::size_t i = 0; i < mapped.size(); ++i) {
            if (list_row("table:" + mapped[i].name, {.text = mapped[i].name, .selected = i == table_})) table_ = i;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
}

bool MappingForm::draw_words(tables::Mapping& mapping) {
    const std::string caption = tr("Words ({0})", mapping.words.size());
    same_line_at_right(px(130));
    ImGui::SetNextItemWidth(px(130));
    if (!begin_drop_down("words", caption)) {
        tooltip(tr("What the table's own words stand for, in formulas, choices and names"));
        return false;
    }
    const std::size_t removed = std::erase_if(mapping.words, [](const auto& entry) {
        return chip(entry.first, concat(entry.first, "  →  ", entry.second), Colour::Accent) == ChipClick::Remove;
    });
    ImGui::SetNextItemWidth(px(110));
    text_box("word", new_word_, "ATK");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(150));
    text_box("meaning", new_meaning_, "source.attack");
    ImGui::SameLine();
    const bool added = icon_button(icon::add, "Add this word") && !new_word_.empty() && !new_meaning_.empty();
    if (added) mapping.words[std::exchange(new_word_, "")] = std::exchange(new_meaning_, "");
    ImGui::EndCombo();
    return added || removed > 0;
}

bool MappingForm::draw_column(const tables::Table& table, std::size_t index, tables::Mapping& mapping,
                              const Json& first_row, const Assets& project) {
    const IdScope scope(index);
    ColumnMapping& column = mapping.columns[index];
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    elided_label(column.column);
    if (!table.columns[index].label.empty()) tooltip(table.columns[index].label);
    ImGui::TableNextColumn();
    elided_label(tables::text_at(table.rows.front(), &table.columns[index]), Colour::Muted);

    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
    std::optional<std::string> chosen;
    const bool is_spare = target_caption(column.field) != column.field;
    if (begin_drop_down("field:" + column.column, target_caption(column.field),
                        is_spare ? Colour::Muted : Colour::Text)) {
        chosen = picker_.draw(
            tr("Search"), [&] { return targets_for(column, mapping.kind, project); },
            [&](const std::string& typed) -> std::optional<PickItem> {
                if (!path_of_target({.field = typed}, mapping.kind)) return std::nullopt;
                return PickItem{typed, typed};
            },
            380);
        ImGui::EndCombo();
    }
    if (chosen) mapping.assign(index, {column.column, *chosen});

    ImGui::TableNextColumn();
    const auto path = path_of_target(column, mapping.kind);
    const bool is_amount = path && (path->field->type == FieldType::Number || path->field->type == FieldType::Formula);
    const bool scaled = is_amount && draw_scaling(column);
    ImGui::TableNextColumn();
    elided_label(outcome_of(column, path, first_row));
    return chosen || scaled;
}

bool MappingForm::draw(ImportDraft& draft, const ImportPreview& preview, const Assets& project, float height) {
    draw_table_choice(draft.sheets->mapped());
    const tables::MappedTable& mapped = draft.sheets->mapped()[table_];
    tables::Mapping& mapping = draft.mappings[table_];
    ImGui::AlignTextToFramePadding();
    label(tr("Read its {0} rows as", mapped.table.rows.size()));
    ImGui::SameLine();
    const auto kind = draw_kind_choice(mapping.kind);
    if (kind) mapping = tables::mapping_for(mapped.table, mapped.name, project, kind);
    bool changed = draw_words(mapping) || kind;

    constexpr ImGuiTableFlags flags =
        ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersOuter | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX;
    if (!ImGui::BeginTable("columns", 5, flags, {0, height})) return changed;
    for (const float share : {1.0F, 1.1F, 1.4F, 1.4F, 1.5F})
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, share);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (const std::string_view heading :
         {tr("Column"), tr("First row"), tr("Goes to"), std::string_view(), tr("Becomes")}) {
        ImGui::TableNextColumn();
        label(heading, Colour::Muted, TextStyle::Strong);
    }
    for (std::size_t i = 0; i < mapping.columns.size(); ++i) {
        changed |= draw_column(mapped.table, i, mapping, preview.first_rows[table_], project);
    }
    ImGui::EndTable();
    return changed;
}

}  // namespace spellbench
