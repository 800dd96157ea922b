#include "editor/tables/workbook/field_path.hpp"

#include <algorithm>

#include "editor/tables/words.hpp"
#include "runtime/assets/rank_lists.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench::tables {
namespace {

/// Keeps a mistyped heading from making a vast list.
constexpr std::size_t most_items_in_columns = 1000;

/// The row for a list of such objects under the same key, as for the parts of damage. Null if there is none.
const Field* list_form_of(const Field& field, const Shape& owner) {
    const auto found = std::ranges::find_if(owner.fields, [&](const Field& other) {
        return other.key == field.key && other.form == Form::List && other.shape && field.form == Form::One;
    });
    return found == owner.fields.end() ? nullptr : &*found;
}

/// Takes one step along a heading. Says why not, if it cannot. `owner` is the shape that holds the path's field.
std::optional<std::string> extend(FieldPath& path, const Shape*& owner, std::string_view word) {
    if (const Field* list = path.field && step_index(word) ? list_form_of(*path.field, *owner) : nullptr)
        path.enter(*list);
    const Field* at = path.field;
    if (path.is_rank) return "a rank has nothing within it";
    path.is_rank = path.takes_ranks() && step_index(word);
    if (path.is_rank || (path.is_collection && at->form == Form::List)) {
        const std::size_t item = step_index(word).value_or(0);
        if (item < 1 || item > most_items_in_columns) {
            return concat("'", at->key, "' is a list, so a number from 1 to ", most_items_in_columns, " follows it");
        }
        path.steps.push_back({.item = item - 1});
        path.is_collection = false;
    } else if (path.is_collection || (at && at->type == FieldType::Free)) {
        path.steps.push_back({std::string(word)});
        path.is_collection = false;
    } else if (at && !at->shape) {
        return concat("'", at->key, "' has no fields within it");
    } else {
        if (at) owner = &at->shape();
        const std::vector<Field>& fields = owner->fields;
        const auto found =
            std::ranges::find(fields, heading_key(word), [](const Field& f) { return heading_key(f.key); });
        if (found == fields.end())
            return concat("there is no field '", word, "'", did_you_mean(word, fields, &Field::key));
        path.steps.push_back({std::string(found->key)});
        path.enter(*found);
    }
    return std::nullopt;
}

}  // namespace

void FieldPath::enter(const Field& inner) {
    field = &inner;
    is_collection = inner.form != Form::One;
    if (inner.scope != FormulaScope::Inherited) scope = inner.scope;
}

bool FieldPath::takes_ranks() const {
    return field && !is_collection && !is_rank && spellbench::takes_ranks(*field, scope);
}

std::string FieldPath::pointer() const {
    std::string pointer;
    for (const Step& step : steps)
        pointer = step.item ? child_pointer(pointer, *step.item) : child_pointer(pointer, step.key);
    return pointer;
}

std::string FieldPath::heading() const {
    std::string heading;
    for (const Step& step : steps) join_onto(heading, ".", step.item ? concat(*step.item + 1) : step.key);
    return heading;
}

std::optional<FieldPath> find_field_path(const Shape& shape, std::string_view heading, std::string& trouble) {
    constexpr std::size_t deepest = 16;
    const std::vector<std::string_view> words = split_list(heading, ".");
    if (words.empty() || words.size() > deepest) {
        trouble = "it names no field";
        return std::nullopt;
    }
    FieldPath path;
    const Shape* owner = &shape;
    for (const std::string_view word : words) {
        if (auto refusal = extend(path, owner, word)) {
            trouble = std::move(*refusal);
            return std::nullopt;
        }
    }
    return path;
}

std::string heading_for(std::string_view pointer) {
    FieldPath path;
    bool is_free = false;
    for (const std::string& step : pointer_steps(pointer)) {
        path.steps.push_back({step, is_free ? std::nullopt : step_index(step)});
        is_free = is_free || step == "extra";
    }
    return path.heading();
}

void set_field(Json& object, const FieldPath& path, Json value) {
    Json* at = &object;
    for (const FieldPath::Step& step : path.steps) {
        if (step.item) {
            if (!at->is_list()) *at = Json::list();
            if (at->items().size() <= *step.item) at->items().resize(*step.item + 1, Json::object());
            at = &at->items()[*step.item];
        } else {
            if (!at->is_object()) *at = Json::object();
            Json* member = at->find(step.key);
            at = member ? member : &at->set(step.key, Json());
        }
    }
    *at = std::move(value);
}

}  // namespace spellbench::tables
