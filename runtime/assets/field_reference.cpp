#include "runtime/assets/field_reference.hpp"

#include <algorithm>

#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

constexpr std::string_view reference_preface = R"(# Fields

Every key that a file may hold. [Files](format.md) says how they fit together, and [Formulas](formulas.md) what a
formula may say. A field is optional unless it is marked as required; lists and maps are empty by default.

This page is generated from the field tables by `spellbench schemas schemas --reference docs/fields.md`.
)";

std::string with_replaced(std::string_view text, char old_character, char new_character) {
    std::string result(text);
    std::ranges::replace(result, old_character, new_character);
    return result;
}

std::string as_code(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) text += concat(text.empty() ? "`" : ", `", word, '`');
    return text;
}

std::string link_text(const Shape& shape) {
    return concat('[', with_replaced(shape.id, '_', ' '), "](#", with_replaced(shape.id, '_', '-'), ')');
}

std::string range_text(const Field& field) {
    const auto [min, max, whole] = field.range;
    std::string text;
    if (min > -Number::max()) text = min == Number::from_millionths(1) ? " above 0" : concat(" from ", min);
    if (max < Number::max()) text += concat(" to ", max);
    return field.unit == Unit::None ? text : concat(text, " (", unit_symbol(field.unit), ')');
}

std::string value_text(const Field& field) {
    switch (field.type) {
        case FieldType::Boolean: return "true or false";
        case FieldType::Number: return (field.range.whole ? "whole number" : "number") + range_text(field);
        case FieldType::Formula: return "formula or number" + range_text(field);
        case FieldType::Text:
        case FieldType::Description:
        case FieldType::Notes: return "text";
        case FieldType::Id: return "id";
        case FieldType::Choice: return as_code(field.choices);
        case FieldType::Reference:
            return concat(noun_for(field.referent), field.shape ? " or " + link_text(field.shape()) : "");
        case FieldType::Vector: return "`[x, y, z]`";
        case FieldType::Place: return "`[x, y, z]`, an actor, `aim`, `here` or " + link_text(field.shape());
        case FieldType::CurveKey: return "key";
        case FieldType::Object: return link_text(field.shape());
        case FieldType::Filter: return "event filter";
        case FieldType::Free: break;
    }
    return "any JSON";
}

std::string reference_row(const Field& field) {
    std::string holds = value_text(field);
    if (field.form == Form::List) holds = "list: " + holds;
    if (field.form == Form::Map) holds = concat("map: ", noun_for(field.key_referent), " name → ", holds);

    std::string fallback = field.required ? "required" : "";
    if (!field.fallback.is_null() && !field.descriptive) fallback = concat('`', to_text(field.fallback), '`');

    std::string meaning(field.help);
    const bool needs_only_itself = field.allowed.gate.key == field.key;
    if (!field.allowed.needs.empty() && !needs_only_itself)
        meaning += concat(" Needs ", with_replaced(field.allowed.needs, '\'', '`'), '.');
    if (!field.acts.needs.empty())
        meaning += concat(" Does nothing without ", with_replaced(field.acts.needs, '\'', '`'), '.');
    if (!field.unreal.empty()) meaning += concat(" In Unreal: *", field.unreal, "*.");
    return concat("| `", field.key, "` | ", holds, " | ", fallback, " | ", meaning, " |\n");
}

/// The shape whose rows this one repeats, if any.
const Shape* repeated_shape(const Shape& shape) {
    if (&shape == &script_line_shape()) return &command_shape();
    return &shape == &participant_shape() ? &actor_shape() : nullptr;
}

std::string reference_section(const Shape& shape) {
    std::string title = with_replaced(shape.id, '_', ' ');
    title.front() = static_cast<char>(title.front() - 'a' + 'A');
    std::string text = concat("\n## ", title, "\n\n", shape.help);
    const Shape* repeated = repeated_shape(shape);
    if (repeated) text += concat(" It also has the fields of each ", link_text(*repeated), '.');
    if (!shape.one_of.empty()) text += concat(" It has exactly one of ", as_code(shape.one_of), '.');
    text += "\n\n| Key | Holds | Default | Meaning |\n|---|---|---|---|\n";
    for (const Field& field : shape.fields) {
        if (!repeated || !repeated->find(field.key, {})) text += reference_row(field);
    }
    return text;
}

}  // namespace

std::string field_reference() {
    std::vector<const Shape*> tops{&settings_shape()}, listed;
    for (const AssetKind kind : stored_kinds) tops.push_back(&shape_of(kind));
    std::string page(reference_preface);
    for (const Shape* top : tops) {
        for (const Shape* shape : shapes_within(*top)) {
            if (std::ranges::find(listed, shape) != listed.end()) continue;
            listed.push_back(shape);
            page += reference_section(*shape);
        }
    }
    return page;
}

}  // namespace spellbench
