#include "editor/project/overrides.hpp"

#include <algorithm>
#include <utility>

#include "editor/project/member_index.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/overlay.hpp"

namespace spellbench {
namespace {

/// One value in four versions, each null where it is absent.
struct OverrideVersions {
    const Json *base = nullptr, *written = nullptr, *before = nullptr, *after = nullptr;
};

const Json& or_empty(const Json* object) {
    static const Json empty = Json::object();
    return object && object->is_object() ? *object : empty;
}

Json object_override(const OverrideVersions& object, const Shape* shape, const Field* map);

Json list_override(const OverrideVersions& list) {
    const Json nothing;
    const std::vector<Json>& written = (list.written ? *list.written : nothing).items();
    const auto dots = std::ranges::find_if(written, is_inherited_items);
    if (list.written && dots == written.end()) return *list.after;
    if (list.base && *list.base != Json::list()) return with_inherited_items(*list.after, *list.base);
    // What the base may gain later still has its place.
    Json result = *list.after;
    const std::ptrdiff_t place = std::min(dots - written.begin(), std::ssize(result.items()));
    if (dots != written.end()) result.items().emplace(result.items().begin() + place, inherited_items);
    return result;
}

/// Nothing if the value is to be inherited. `field` is null for an unknown key.
std::optional<Json> value_override(OverrideVersions value, const Field* field, bool is_entry) {
    const auto copy = [](const Json* each) { return each ? std::optional(*each) : std::nullopt; };
    if (value.before && value.after ? *value.before == *value.after : value.before == value.after)
        return copy(value.written);
    if (!field || !is_inheritable(*field)) return copy(value.after);
    if (!value.after) return value.base ? std::optional(Json()) : std::nullopt;
    if (value.base ? *value.base == *value.after : !is_entry && field->is_default(*value.after)) return std::nullopt;
    if (field->form == Form::List && value.after->is_list()) return list_override(value);
    const bool is_map = field->form == Form::Map && !is_entry;
    const bool are_objects = value.after->is_object() && value.base && value.base->is_object();
    if (!merges(*field) || !are_objects || !(is_map || field->shape)) return *value.after;
    // What was removed, or was no object, starts again from the base's.
    if (!value.before || !value.before->is_object()) value = {value.base, nullptr, value.base, value.after};
    Json result = is_map ? object_override(value, nullptr, field) : object_override(value, &field->shape(), nullptr);
    return result.members().empty() ? std::nullopt : std::optional(std::move(result));
}

/// Of an object of `shape`, or else of the entries of `map`.
Json object_override(const OverrideVersions& object, const Shape* shape, const Field* map) {
    const MemberIndex base(&or_empty(object.base)), before(object.before), after(object.after);
    Json result = Json::object();
    const auto settle = [&](const std::string& key, const Json* written) {
        const Field* field = shape ? shape->find(key, *object.after) : map;
        auto value = value_override({base.find(key), written, before.find(key), after.find(key)}, field, !shape);
        if (value) result.members().push_back({key, std::move(*value)});
    };
    const Json& written = or_empty(object.written);
    for (const auto& [key, value] : written.members()) settle(key, &value);
    const MemberIndex settled(&written);
    for_each_key(*object.before, *object.after, [&](const std::string& key, const Json*, const Json*) {
        if (!settled.find(key)) settle(key, nullptr);
    });
    return result;
}

/// Takes out of `written` what `shown` has and `visible` lacks. Returns false if there is none.
bool erase_unless_visible(Json& written, const Json& shown, const Json& visible) {
    bool erased = std::erase_if(written.members(), [&](const JsonMember& member) {
                      return shown.find(member.key) && !visible.find(member.key);
                  }) > 0;
    for (auto& [key, value] : written.members()) {
        if (value.is_object() && shown[key] != visible[key])
            erased |= erase_unless_visible(value, shown[key], visible[key]);
    }
    return erased;
}

}  // namespace

Json overrides_for(const Json& changed, const Heir& heir, const Json& written, const Shape& shape) {
    if (!changed.find(based_on_key)) return changed;
    return object_override({&heir.base, &written, &heir.shown, &changed}, &shape, nullptr);
}

Json with_inherited_items(const Json& items, const Json& inherited) {
    // One part of damage counts as a list of one.
    const std::vector<Json> run = inherited.is_list() ? inherited.items() : std::vector{inherited};
    Json result = items;
    std::vector<Json>& list = result.items();
    const auto found = std::ranges::search(list, run);
    if (!found.empty()) list.emplace(list.erase(found.begin(), found.end()), inherited_items);
    return result;
}

std::optional<Json> without_hidden_overrides(const Json& written, const Heir& heir, const Shape& shape) {
    std::optional<Json> tidied = without_hidden_fields(written, shape);
    if (heir.base.is_null()) return tidied;
    Json flat = heir.shown;
    flat.erase(based_on_key);
    const auto visible = without_hidden_fields(flat, shape);
    Json result = tidied.value_or(written);
    return visible && erase_unless_visible(result, flat, *visible) ? std::optional(std::move(result)) : tidied;
}

}  // namespace spellbench
