#include "editor/tables/workbook/flatten.hpp"

#include <algorithm>

#include "editor/project/trimmed.hpp"
#include "editor/tables/sheets/typed_ranks.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/assets/rank_lists.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench::tables {
namespace {

/// A longer list or map stands in one cell, so that one odd asset cannot make a sheet endlessly wide.
constexpr std::size_t most_items_spread = 24, most_entries_spread = 128;
/// The steps of `hits.1.zone.ends_in`. Hits nest without end, and a deeper list stands in one cell too.
constexpr std::size_t deepest_list_spread = 4;

bool spreads_over_columns(const Json& list, const Field& field) {
    const Shape* shape = field.shape ? &field.shape() : nullptr;
    const bool is_tabular = shape == &hit_shape() || shape == &modifier_shape() || shape == &dash_shape() ||
                            shape == &rotation_entry_shape() || shape == &stage_shape() ||
                            shape == &skill_modifier_shape() || (shape && field.key == "damage");
    return is_tabular && !list.items().empty() && list.items().size() <= most_items_spread &&
           std::ranges::none_of(list.items(),
                                [](const Json& item) { return item.members().empty() && !is_inherited_items(item); });
}

bool has_keys_for_headings(const Json& object) {
    return !object.members().empty() && object.members().size() <= most_entries_spread &&
           std::ranges::all_of(object.members(), is_id, &JsonMember::key);
}

FlatField one_step_into(FlatField outer, FieldPath::Step step, const Json& value, std::size_t rank) {
    outer.path.steps.push_back(std::move(step));
    outer.path.is_collection = false;
    outer.value = &value;
    outer.rank.push_back(rank);
    return outer;
}

/// What allows `damage` may be inherited, so its own form tells which of its rows it has.
const Field* row_for(std::string_view key, const Json& object, const Shape& shape) {
    const Field* field = shape.find(key, object);
    const auto list = std::ranges::find_if(
        shape.fields, [&](const Field& row) { return row.key == key && row.form == Form::List && row.shape; });
    return object[key].is_list() && list != shape.fields.end() ? &*list : field;
}

void flatten_object(const FlatField& object, const Shape& shape, std::vector<FlatField>& flat);

void flatten_field(const FlatField& at, std::vector<FlatField>& flat) {
    const Field& field = *at.path.field;
    const Json& value = *at.value;
    if (field.form == Form::List && at.path.steps.size() <= deepest_list_spread && spreads_over_columns(value, field)) {
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            // After the fields that `damage` has where it is one object.
            const FlatField item = one_step_into(at, {.item = i}, value.items()[i], field.shape().fields.size() + i);
            item.value->is_object() ? flatten_object(item, field.shape(), flat) : flat.push_back(item);
        }
    } else if (field.form == Form::One && field.shape && !value.members().empty()) {
        flatten_object(at, field.shape(), flat);
    } else if ((field.form == Form::Map || field.type == FieldType::Free) && has_keys_for_headings(value)) {
        for (const auto& [key, entry] : value.members()) flat.push_back(one_step_into(at, {key}, entry, 0));
    } else {
        flat.push_back(at);
    }
}

void flatten_object(const FlatField& object, const Shape& shape, std::vector<FlatField>& flat) {
    for (const auto& [key, value] : object.value->members()) {
        const Field* field = row_for(key, *object.value, shape);
        if (!field) continue;
        // Rows that share a key share a column.
        const auto rank = std::ranges::find(shape.fields, field->key, &Field::key) - shape.fields.begin();
        FlatField inner = one_step_into(object, {key}, value, rank);
        inner.path.enter(*field);
        flatten_field(inner, flat);
    }
}

/// A spreadsheet keeps fifteen digits, and no trailing zeros.
bool survives_as_number(const Json& value) {
    constexpr std::size_t most_digits = 15;
    return value.number() && value.number()->text() == value.text() && value.text().size() <= most_digits;
}

bool reads_as_other_json(std::string_view text) {
    Problems ignored;
    return text.empty() || trimmed(text) != text || read_json(text, "", ignored);
}

}  // namespace

Cell FlatField::cell() const {
    if (value->is_boolean()) return {.text = to_text(*value), .type = CellType::Boolean};
    if (survives_as_number(*value)) return {.text = value->text(), .type = CellType::Number};
    const bool is_free = path.field->type == FieldType::Free;
    // Only over a base is a default written, and there an empty cell would inherit.
    if (!is_free && (value->is_null() || (*value == "" && path.field->fallback == "" && path.steps.size() == 1)))
        return {.text = std::string(removed_cell)};
    if (path.takes_ranks() && value->is_text()) return {.text = guard_division(value->text())};
    if (path.takes_ranks() && is_number_list(*value)) {
        const std::string ranks = ranks_text(*value);
        return {.text = value->items().size() > 2 && !looks_like_a_date(ranks) ? ranks : concat('[', ranks, ']')};
    }
    if (value->is_text() && !(is_free && reads_as_other_json(value->text()))) return {.text = value->text()};
    if (path.field->type == FieldType::Reference && !value->items().empty()) {
        std::string names;
        for (const Json& name : value->items()) join_onto(names, ", ", name.text());
        return {.text = names};
    }
    return {.text = to_text(*value)};
}

std::vector<FlatField> flatten(const Json& object, const Shape& shape) {
    std::vector<FlatField> flat;
    flatten_object({.value = &object}, shape, flat);
    return flat;
}

}  // namespace spellbench::tables
