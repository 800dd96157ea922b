#include "runtime/assets/canonical.hpp"

#include <algorithm>

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/event_words.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

bool holds_object(const Json& value, const Field& field) { return field.shape && value.is_object(); }

bool overrides_an_asset(const Json& object, const Shape& shape) {
    return !shape.inherits_by.empty() && object.find(shape.inherits_by);
}

void shorten_numbers(Json& value) {
    if (const auto number = value.number()) value = *number;
    for (Json& item : value.items()) shorten_numbers(item);
    for (JsonMember& member : value.members()) shorten_numbers(member.value);
}

/// `is_overlay` says that the object merges with an inherited one, so that a default in it overrides something.
Json canonical_object(const Json& value, const Shape& shape, bool is_overlay);

Json canonical_value(const Json& value, const Field& field, bool is_overlay = false) {
    if (holds_object(value, field)) return canonical_object(value, field.shape(), is_overlay);
    Json result = value;
    if (!field.descriptive) shorten_numbers(result);
    if (field.type == FieldType::Filter) {
        std::ranges::stable_sort(result.members(), {},
                                 [](const JsonMember& term) { return from_word<EventField>(term.key); });
    }
    return result;
}

Json canonical_field(const Json& value, const Field& field, bool is_overlay) {
    if (field.form == Form::One) return canonical_value(value, field, is_overlay);
    if (field.form == Form::List && value.is_list()) {
        Json list = Json::list();
        for (const Json& item : value.items()) list.push(canonical_value(item, field));
        return list;
    }
    if (field.form == Form::Map && value.is_object()) {
        std::vector<JsonMember> entries;
        entries.reserve(value.members().size());
        for (const auto& [name, entry] : value.members())
            entries.push_back({name, canonical_value(entry, field, is_overlay)});
        std::ranges::sort(entries, {}, &JsonMember::key);
        return Json::object(std::move(entries));
    }
    return value;
}

/// Whether any went. What rules out the fields of an overlay may be inherited, so those stay.
bool erase_hidden_fields(Json& object, const Shape& shape, bool is_overlay = false) {
    bool erased = false;
    std::vector<std::string> hidden;
    const bool decided = !is_overlay && shape.is_decided(object);
    for (auto& [key, value] : object.members()) {
        const Field* field = shape.find(key, object);
        if (!field) continue;
        if (decided && !field->may_appear(object)) hidden.push_back(key);
        if (!field->shape) continue;
        if (field->form == Form::One) {
            erased |= erase_hidden_fields(value, field->shape(), is_overlay && merges(*field));
            continue;
        }
        for (Json& item : value.items()) erased |= erase_hidden_fields(item, field->shape());
        for (JsonMember& entry : value.members()) erased |= erase_hidden_fields(entry.value, field->shape());
    }
    for (const std::string& key : hidden) object.erase(key);
    return erased || !hidden.empty();
}

/// `"centre": "caster"` is the default, and so no part of the hash, in content that has no point skill and no nested
/// hit.
struct Centres {
    bool caster_is_default = true;
    bool found_other_default = false;
};

// The hash follows the canonical form without building it. Members are summed, so that their order does not count,
// and an object with nothing but defaults gives 0.
std::uint64_t hash_object(const Json& object, const Shape& shape, Centres& centres);

std::uint64_t hash_value(const Json& value, const Field& field, Centres& centres) {
    if (holds_object(value, field)) return hash_object(value, field.shape(), centres);
    if (const auto number = value.number())
        return Hasher{}.add(static_cast<std::uint64_t>(number->millionths())).value();
    return Hasher{}.add(value.is_text() ? value.text() : to_text(canonical_value(value, field))).value();
}

std::uint64_t hash_member(std::string_view key, std::uint64_t value) { return Hasher{}.add(key).add(value).value(); }

std::uint64_t hash_field(const Json& value, const Field& field, Centres& centres) {
    if (field.form == Form::One) return hash_value(value, field, centres);
    Hasher items;
    for (const Json& item : value.items()) items.add(hash_value(item, field, centres));
    std::uint64_t entries = 0;
    for (const auto& [name, entry] : value.members()) {
        entries += hash_member(name, field.type == FieldType::Notes ? 0 : hash_value(entry, field, centres));
    }
    return items.add(entries).value();
}

std::uint64_t hash_object(const Json& object, const Shape& shape, Centres& centres) {
    const bool keeps_defaults = overrides_an_asset(object, shape);
    std::uint64_t sum = 0;
    for (const auto& [key, value] : object.members()) {
        const Field* field = shape.find(key, object);
        if (!field || field->descriptive || (field->is_default(value) && !keeps_defaults)) continue;
        if (key == "aim" || key == "carries" || key == "ends_in") centres.found_other_default = true;
        if (centres.caster_is_default && key == "centre" && value.text() == "caster") continue;
        const std::uint64_t hash = hash_field(value, *field, centres);
        if (hash != 0 || field->keeps_empty) sum += hash_member(key, hash);
    }
    return sum;
}

Json canonical_object(const Json& value, const Shape& shape, bool is_overlay) {
    if (!value.is_object()) return value;
    const bool keeps_defaults = overrides_an_asset(value, shape);
    std::vector<JsonMember> members;
    members.reserve(value.members().size());
    for (const Field& field : shape.fields) {
        const Json* written = value.find(field.key);
        if (!written || shape.find(field.key, value) != &field) continue;
        const bool overrides = keeps_defaults || (is_overlay && is_inheritable(field));
        Json tidy = canonical_field(*written, field, is_overlay && merges(field));
        // Where the object's sort is in doubt, so are the row and its default.
        const bool is_needless = field.is_default(tidy) && !overrides && shape.is_decided(value);
        if (!is_needless) members.push_back({std::string(field.key), std::move(tidy)});
    }
    for (const JsonMember& member : value.members()) {
        if (!shape.find(member.key, value)) members.push_back(member);
    }
    return Json::object(std::move(members));
}

}  // namespace

Json canonical(const Json& value, const Shape& shape) { return canonical_object(value, shape, has_base(value, shape)); }

std::optional<Json> without_hidden_fields(const Json& value, const Shape& shape) {
    Json visible = value;
    if (!erase_hidden_fields(visible, shape, has_base(value, shape))) return std::nullopt;
    return visible;
}

std::uint64_t content_hash(const Assets& written) {
    const FlatAssets flat(written);
    const Assets& assets = flat.assets();
    Centres centres;
    const auto hash_all = [&] {
        Hasher hasher;
        hasher.add(hash_object(*assets.settings.value, settings_shape(), centres));
        for (const AssetKind kind : asset_kinds) {
            hasher.add(assets[kind].size());
            for (const auto& [id, asset] : assets[kind])
                hasher.add(id).add(hash_object(*asset.value, shape_of(kind), centres));
        }
        return hasher.value();
    };
    const std::uint64_t hash = hash_all();
    centres.caster_is_default = false;
    return centres.found_other_default ? hash_all() : hash;
}

}  // namespace spellbench
