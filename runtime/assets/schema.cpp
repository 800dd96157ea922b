#include "runtime/assets/schema.hpp"

#include <algorithm>
#include <utility>

#include "runtime/assets/overlay.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/event_words.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

Json keyword(std::string_view name, Json value) { return Json::object({{std::string(name), std::move(value)}}); }
Json of_type(std::string_view type) { return keyword("type", type); }
Json requiring(std::string_view key) { return keyword("required", Json::list({key})); }
Json link_to(const Shape& shape) { return keyword("$ref", concat("#/$defs/", shape.id)); }
Json any_of(std::vector<Json> schemas) {
    return schemas.size() == 1 ? schemas.front() : keyword("anyOf", Json::list(std::move(schemas)));
}
Json one_of_words(std::span<const std::string_view> words) {
    return keyword("enum", Json::list({words.begin(), words.end()}));
}
Json list_of(Json items) { return Json::object({{"type", "array"}, {"items", std::move(items)}}); }
Json map_of(Json entries) { return Json::object({{"type", "object"}, {"additionalProperties", std::move(entries)}}); }

Json numbers_schema(int fewest, int most) {
    Json schema = list_of(of_type("number"));
    schema.set("minItems", fewest);
    schema.set("maxItems", most);
    return schema;
}

Json in_range(Json schema, const Range& range) {
    if (range.min > -Number::max()) schema.set("minimum", range.min);
    if (range.max < Number::max()) schema.set("maximum", range.max);
    return schema;
}

Json gate_schema(const Gate& gate) {
    std::vector<Json> parts;
    parts.reserve(gate.parts.size());
    for (const Gate& part : gate.parts) parts.push_back(gate_schema(part));
    switch (gate.kind) {
        case Gate::Kind::All: return parts.empty() ? Json(true) : keyword("allOf", Json::list(std::move(parts)));
        case Gate::Kind::Any: return any_of(std::move(parts));
        case Gate::Kind::Not: return keyword("not", parts.front());
        case Gate::Kind::OnAsset: return true;
        case Gate::Kind::Has: return requiring(gate.key);
        case Gate::Kind::IsList:
        case Gate::Kind::Is: break;
    }
    Json schema = requiring(gate.key);
    Json wanted = gate.kind == Gate::Kind::IsList ? of_type("array") : keyword("enum", Json::list(gate.values));
    schema.set("properties", keyword(gate.key, std::move(wanted)));
    return schema;
}

Json value_schema(const Field& field) {
    switch (field.type) {
        case FieldType::Boolean: return of_type("boolean");
        case FieldType::Number: return in_range(of_type(field.range.whole ? "integer" : "number"), field.range);
        case FieldType::Formula: {
            Json formula = in_range(keyword("type", Json::list({"number", "string", "array"})), field.range);
            formula.set("items", in_range(of_type("number"), field.range));
            return formula;
        }
        case FieldType::Text:
        case FieldType::Description:
        case FieldType::Notes:
        case FieldType::Id: return of_type("string");
        case FieldType::Choice: return one_of_words(field.choices);
        case FieldType::Reference:
            return field.shape ? any_of({of_type("string"), link_to(field.shape())}) : of_type("string");
        case FieldType::Vector: return numbers_schema(3, 3);
        case FieldType::Place: {
            Json coordinates = numbers_schema(3, 3);
            coordinates.set("items", keyword("type", Json::list({"number", "string", "array"})));
            return any_of({std::move(coordinates), of_type("string"), link_to(field.shape())});
        }
        case FieldType::CurveKey: return numbers_schema(2, 4);
        case FieldType::Object: return link_to(field.shape());
        case FieldType::Filter:
            return Json::object({{"type", "object"}, {"propertyNames", one_of_words(words_of<EventField>)}});
        case FieldType::Free: break;
    }
    return Json::object();
}

Json field_schema(const Field& field) {
    Json schema = value_schema(field);
    if (field.form != Form::One) schema = field.form == Form::List ? list_of(schema) : map_of(schema);
    schema.set("description", field.help);
    if (!field.fallback.is_null()) schema.set("default", field.fallback);
    return schema;
}

/// What an object that has the field must be like.
std::vector<Json> places_for(const Field& field) {
    std::vector<Json> places{gate_schema(field.allowed.gate)};
    if (field.allowed.spares_default) {
        const Json fallback = field.form == Form::List ? Json::list() : field.fallback;
        places.push_back(keyword("properties", keyword(field.key, keyword("const", fallback))));
    }
    return places;
}

Json or_null(Json schema) { return any_of({std::move(schema), of_type("null")}); }

/// Lets the lists that a field's schema describes hold `"..."`.
void allow_inherited_items(Json& schema) {
    if (Json* items = schema.find("items")) {
        *items = any_of({*items, keyword("const", inherited_items)});
        schema.erase("minItems");
    }
    if (Json* choices = schema.find("anyOf")) std::ranges::for_each(choices->items(), allow_inherited_items);
}

/// Makes the objects and maps that a field's schema describes partial, as they are over inherited ones.
void allow_overlay(Json& schema) {
    if (Json* link = schema.find("$ref")) *link = link->text() + "_overlay";
    if (Json* entries = schema.find("additionalProperties")) {
        allow_inherited_items(*entries);
        allow_overlay(*entries);
        *entries = or_null(*entries);
    }
    if (Json* choices = schema.find("anyOf")) std::ranges::for_each(choices->items(), allow_overlay);
}

/// An object under `based_on`. What it needs and what it rules out depends on its base, which a schema cannot see.
Json overlay_schema(const Shape& shape) {
    Json properties;
    for (const Field& field : shape.fields) {
        Json schema = field_schema(field);
        if (is_inheritable(field)) {
            if (merges(field)) allow_inherited_items(schema);
            if (merges(field)) allow_overlay(schema);
            schema = or_null(std::move(schema));
        }
        const Json* earlier = properties.find(field.key);
        properties.set(field.key, earlier ? any_of({*earlier, std::move(schema)}) : std::move(schema));
    }
    return Json::object({{"type", "object"}, {"properties", properties}, {"additionalProperties", false}});
}

/// Defines each overlay that `schema` links to, and those that they link to in turn.
void define_overlays(const Json& schema, const Shape& top, Json& definitions) {
    for (const Json& item : schema.items()) define_overlays(item, top, definitions);
    for (const JsonMember& member : schema.members()) define_overlays(member.value, top, definitions);
    if (!schema["$ref"].text().ends_with("_overlay")) return;
    for (const Shape* shape : shapes_within(top)) {
        const std::string id = concat(shape->id, "_overlay");
        if (schema["$ref"].text() != "#/$defs/" + id || definitions.find(id)) continue;
        const Json defined = definitions.set(id, overlay_schema(*shape));
        define_overlays(defined, top, definitions);
    }
}

Json standalone_schema(const Shape& shape) {
    Json properties, required, dependent, conditions, sorts;
    for (const Field& field : shape.fields) {
        // Rows that share a key are alternatives.
        const auto add_alternative = [&](Json& by_key, Json schema) {
            const Json* earlier = by_key.find(field.key);
            by_key.set(field.key, earlier ? any_of({*earlier, std::move(schema)}) : std::move(schema));
        };
        Json schema = field_schema(field);
        if (!shape.inherits_by.empty() && field.form == Form::List && field.shape) allow_inherited_items(schema);
        add_alternative(properties, std::move(schema));
        if (field.allowed.gate.is_open()) {
            if (field.required) required.push(field.key);
            continue;
        }
        add_alternative(dependent, any_of(places_for(field)));
        if (field.required)
            conditions.push(Json::object({{"if", gate_schema(field.allowed.gate)}, {"then", requiring(field.key)}}));
    }
    for (const std::string_view key : shape.one_of) sorts.push(requiring(key));
    Json schema = Json::object({{"description", shape.help},
                                {"type", "object"},
                                {"properties", properties},
                                {"additionalProperties", false},
                                {"required", required},
                                {"dependentSchemas", dependent},
                                {"allOf", conditions},
                                {"oneOf", sorts}});
    std::erase_if(schema.members(), [](const JsonMember& member) { return member.value.is_null(); });
    return schema;
}

bool may_have_base(const Shape& shape) { return shape.find(based_on_key, {}) != nullptr; }

Json shape_schema(const Shape& shape) {
    if (!may_have_base(shape)) return standalone_schema(shape);
    return Json::object({{"description", shape.help},
                         {"if", requiring(based_on_key)},
                         {"then", overlay_schema(shape)},
                         {"else", standalone_schema(shape)}});
}

JsonMember schema_file(std::string_view name, Json root, const std::vector<const Shape*>& tops) {
    Json schema = Json::object(
        {{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", concat("Spellbench ", name)}});
    for (auto& [key, value] : root.members()) schema.set(key, std::move(value));
    Json definitions;
    for (const Shape* top : tops) {
        for (const Shape* shape : shapes_within(*top)) {
            if (shape != tops.front()) definitions.set(shape->id, shape_schema(*shape));
        }
        if (may_have_base(*top)) define_overlays(overlay_schema(*top), *top, definitions);
    }
    if (!definitions.is_null()) schema.set("$defs", std::move(definitions));
    return {concat(name, ".schema.json"), std::move(schema)};
}

}  // namespace

std::vector<JsonMember> json_schemas() {
    std::vector<const Shape*> tops{&settings_shape()};
    Json bundle = shape_schema(settings_shape());
    bundle.set("description", "A whole project in one file: the settings, and each kind of asset by id.");
    for (const AssetKind kind : stored_kinds) {
        tops.push_back(&shape_of(kind));
        bundle.find("properties")->set(word_for(kind), map_of(link_to(shape_of(kind))));
    }
    std::vector<JsonMember> files{schema_file("bundle", std::move(bundle), tops)};
    for (const Shape* top : tops) files.push_back(schema_file(top->id, shape_schema(*top), {top}));
    return files;
}

}  // namespace spellbench
