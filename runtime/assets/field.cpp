#include "runtime/assets/field.hpp"

#include <algorithm>

#include "runtime/core/keys.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

bool means_the_same(const Json& value, const Json& fallback) {
    if (value.type() != fallback.type()) return false;
    if (value.is_number()) return value.number() == fallback.number();
    if (value.is_list()) return std::ranges::equal(value.items(), fallback.items(), means_the_same);
    return value == fallback;
}

}  // namespace

bool Field::is_default(const Json& value) const {
    if (required || keeps_empty) return false;
    if (form == Form::List) return value.is_list() && value.items().empty();
    if (form == Form::Map || type == FieldType::Object) return value.is_object() && value.members().empty();
    return !fallback.is_null() && means_the_same(value, fallback);
}

std::optional<std::string> Field::out_of_range(Number value) const {
    if (value > range.max) return concat("is past its limit of ", range.max, unit == Unit::Seconds ? " s" : "");
    if (value >= range.min && (value.is_whole() || !range.whole)) return std::nullopt;
    if (range.whole) return concat("must be a whole number from ", range.min);
    if (range.min == 0) return "must not be negative";
    return range.min == Number::from_millionths(1) ? "must be more than 0" : concat("must be at least ", range.min);
}

const Field* Shape::find(std::string_view key, const Json& owner) const {
    const Field* found = nullptr;
    for (const std::size_t place : index.places_for(key)) {
        const Field& field = fields[place];
        if (is_same_key(field.key, key) && (!found || field.may_appear(owner))) found = &field;
    }
    return found;
}

bool Shape::is_decided(const Json& owner) const {
    const auto is_written = [&](std::string_view key) { return owner.find(key) != nullptr; };
    if (!one_of.empty() && std::ranges::count_if(one_of, is_written) != 1) return false;
    return std::ranges::all_of(fields, [&](const Field& field) {
        if (field.type != FieldType::Choice || !field.allowed.gate.is_open()) return true;
        const Json* word = owner.find(field.key);
        return word ? std::ranges::find(field.choices, word->text()) != field.choices.end() : !field.required;
    });
}

std::string_view unit_symbol(Unit unit) {
    constexpr std::string_view symbols[] = {"", "s", "°", "m", "m/s"};
    return symbols[static_cast<std::size_t>(unit)];
}

}  // namespace spellbench
