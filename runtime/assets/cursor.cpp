#include "runtime/assets/cursor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/assets/rank_lists.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/keys.hpp"

namespace spellbench {
namespace {

constexpr unsigned bits_a_byte = 7, more_bytes = 1U << bits_a_byte;

const Json& no_value() {
    static const Json null;
    return null;
}

std::optional<std::size_t> place_of_member(const Json& object, std::string_view key) {
    const auto member =
        std::ranges::find_if(object.members(), [&](const JsonMember& each) { return is_same_key(each.key, key); });
    if (member == object.members().end()) return std::nullopt;
    return member - object.members().begin();
}

}  // namespace

Cursor::Cursor(const Asset& asset, const Shape& shape) : asset_(&asset), value_(asset.value.get()), shape_(&shape) {}

void Cursor::descend(std::size_t place) {
    value_ = value_->is_list() ? &value_->items()[place] : &value_->members()[place].value;
    for (; place >= more_bytes; place >>= bits_a_byte) path_ += static_cast<char>(place % more_bytes + more_bytes);
    path_ += static_cast<char>(place);
}

Cursor Cursor::enter_field(const Field& field, std::optional<std::size_t> place) const {
    Cursor child = *this;
    child.field_ = &field;
    child.shape_ = field.shape && field.form == Form::One ? &field.shape() : nullptr;
    child.name_ = {};
    child.is_item_ = false;
    child.written_ = place.has_value();
    if (field.scope != FormulaScope::Inherited) child.scope_ = field.scope;
    if (place) {
        child.descend(*place);
    } else {
        child.value_ = &field.fallback;
        if (written_) child.first_missing_key_ = field.key;
    }
    return child;
}

Cursor Cursor::enter_item(std::optional<std::size_t> place) const {
    Cursor child = *this;
    child.shape_ = field_->shape ? &field_->shape() : nullptr;
    child.is_item_ = true;
    child.written_ = place.has_value();
    if (place) {
        if (value_->is_object()) child.name_ = value_->members()[*place].key;
        child.descend(*place);
    } else {
        child.value_ = &no_value();
    }
    return child;
}

Cursor Cursor::operator[](std::string_view key) const {
    static const Field no_field;
    const Field* field = shape_ ? shape_->find(key, *value_) : nullptr;
    return field ? enter_field(*field, place_of_member(*value_, key)) : enter_field(no_field, std::nullopt);
}

std::vector<Cursor> Cursor::items() const {
    std::vector<Cursor> items;
    if (!is_collection()) return items;
    const std::size_t count = field_->form == Form::List ? value_->items().size() : value_->members().size();
    items.reserve(count);
    for (std::size_t place = 0; place < count; ++place) items.push_back(enter_item(place));
    if (field_->form == Form::Map) std::ranges::sort(items, {}, &Cursor::name);
    return items;
}

std::vector<Cursor> Cursor::coordinates() const {
    static const std::array<Field, 3> axes{{
        {.key = "x", .label = "X", .type = FieldType::Formula, .required = true, .unit = Unit::Distance},
        {.key = "y", .label = "Y", .type = FieldType::Formula, .required = true, .unit = Unit::Distance},
        {.key = "z", .label = "Z", .type = FieldType::Formula, .required = true, .unit = Unit::Distance},
    }};
    if (!field_ || field_->type != FieldType::Place || value_->items().size() != axes.size()) return {};
    return {enter_field(axes[0], 0), enter_field(axes[1], 1), enter_field(axes[2], 2)};
}

std::vector<Cursor> Cursor::written_fields() const {
    std::vector<Cursor> fields;
    if (!shape_) return fields;
    fields.reserve(value_->members().size());
    for (std::size_t place = 0; place < value_->members().size(); ++place) {
        const Field* field = shape_->find(value_->members()[place].key, *value_);
        if (field) fields.push_back(enter_field(*field, place));
    }
    return fields;
}

std::optional<Cursor> Cursor::at(std::string_view pointer) const {
    Cursor place = *this;
    for (const std::string& step : pointer_steps(pointer)) {
        if (const std::vector<Cursor> axes = place.coordinates(); !axes.empty()) {
            if (step_index(step).value_or(axes.size()) >= axes.size()) return std::nullopt;
            place = axes[*step_index(step)];
        } else if (!place.is_collection()) {
            if (!place.shape_ || !place.shape_->find(step, *place.value_)) return std::nullopt;
            place = place[step];
        } else if (place.field_->form == Form::Map) {
            place = place.enter_item(place_of_member(*place.value_, step));
        } else {
            const auto index = step_index(step);
            place = place.enter_item(index && *index < place.value_->items().size() ? index : std::nullopt);
        }
    }
    return place;
}

bool Cursor::takes_ranks() const { return field_ && !is_collection() && spellbench::takes_ranks(*field_, scope_); }

const Json& Cursor::fallback() const { return field_ ? field_->fallback : no_value(); }

bool Cursor::boolean() const { return (value_->is_boolean() ? *value_ : fallback()).is_true(); }

std::optional<Number> Cursor::optional_number() const {
    const auto number = value_->number();
    return number && field_ && !field_->out_of_range(*number) ? number : fallback().number();
}

const std::string& Cursor::text() const {
    if (value_->is_text()) return value_->text();
    return (fallback().is_text() ? fallback() : no_value()).text();
}

Vector Cursor::vector() const {
    const std::vector<Json>& parts = value_->items();
    if (parts.size() != 3) return {};
    return {parts[0].number().value_or(0), parts[1].number().value_or(0), parts[2].number().value_or(0)};
}

const Json& Cursor::retrace(std::string& pointer) const {
    const Json* value = asset_->value.get();
    std::size_t place = 0;
    unsigned shift = 0;
    for (const char each : path_) {
        const auto byte = static_cast<unsigned char>(each);
        place |= std::size_t{byte % more_bytes} << shift;
        shift += bits_a_byte;
        if (byte >= more_bytes) continue;
        pointer =
            value->is_list() ? child_pointer(pointer, place) : child_pointer(pointer, value->members()[place].key);
        value = value->is_list() ? &value->items()[place] : &value->members()[place].value;
        place = shift = 0;
    }
    if (!first_missing_key_.empty()) pointer = child_pointer(pointer, first_missing_key_);
    return *value;
}

std::string Cursor::pointer() const {
    std::string pointer;
    retrace(pointer);
    return pointer;
}

Location Cursor::location() const {
    Location where{asset_->file, 0, asset_->pointer};
    where.line = retrace(where.pointer).line();
    return where;
}

Problem Cursor::error(std::string message) const { return {Severity::Error, location(), std::move(message)}; }
Problem Cursor::warning(std::string message) const { return {Severity::Warning, location(), std::move(message)}; }

void walk(const Cursor& root, const std::function<void(const Cursor&)>& visit) {
    visit(root);
    for (const Cursor& part : root.is_collection() ? root.items() : root.written_fields()) walk(part, visit);
    for (const Cursor& coordinate : root.coordinates()) walk(coordinate, visit);
}

}  // namespace spellbench
