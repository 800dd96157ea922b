#include "runtime/assets/overlay.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// The place of `"..."` in a list, or its size if it has none.
std::size_t place_of_inherited_items(const Json& list) {
    return std::ranges::find_if(list.items(), is_inherited_items) - list.items().begin();
}

class Overlay {
public:
    Overlay(const Location& where, Problems& problems) : where_(where), problems_(problems) {}

    Json object(const Json& base, const Json& own, const Shape& shape, const std::string& pointer) {
        Json result = Json::object();
        result.set_line(own.line());
        for (const auto& [key, value] : own.members()) {
            const Field* field = shape.find(key, own);
            if (!field || !is_inheritable(*field)) {
                if (!field || key != based_on_key) result.members().push_back({key, value});
            } else if (!value.is_null()) {
                result.members().push_back({key, this->field(base[key], value, *field, child_pointer(pointer, key))});
            } else if (!base.find(key)) {
                warn_of_needless_null(key, value, pointer);
            }
        }
        const std::size_t own_count = result.members().size();
        for (const JsonMember& member : base.members()) {
            const Field* field = shape.find(member.key, base);
            if (field && is_inheritable(*field) && !own.find(member.key)) result.members().push_back(member);
        }
        drop_ruled_out(result, own_count, shape);
        return result;
    }

private:
    Json field(const Json& base, const Json& own, const Field& field, const std::string& pointer) {
        if (field.form == Form::Map && own.is_object()) return map(base, own, field, pointer);
        return value(base, own, field, pointer);
    }

    Json value(const Json& base, const Json& own, const Field& field, const std::string& pointer) {
        if (!merges(field)) return own;
        if (own.is_list()) return list(base, own, pointer);
        return own.is_object() && field.shape ? object(base, own, field.shape(), pointer) : own;
    }

    Json map(const Json& base, const Json& own, const Field& field, const std::string& pointer) {
        // A map may have very many entries, so none is searched for.
        std::unordered_map<std::string_view, const Json*> inherited;
        for (const auto& [name, entry] : base.members()) inherited.emplace(name, &entry);
        Json result = Json::object();
        result.set_line(own.line());
        for (const auto& [name, entry] : own.members()) {
            const auto found = inherited.extract(name);
            if (!entry.is_null()) {
                result.members().push_back(
                    {name, value(found ? *found.mapped() : none_, entry, field, child_pointer(pointer, name))});
            } else if (!found) {
                warn_of_needless_null(name, entry, pointer);
            }
        }
        for (const JsonMember& entry : base.members()) {
            if (inherited.contains(entry.key)) result.members().push_back(entry);
        }
        return result;
    }

    Json list(const Json& base, const Json& own, const std::string& pointer) {
        Json result = Json::list();
        result.set_line(own.line());
        const std::size_t first = place_of_inherited_items(own);
        for (std::size_t place = 0; place < own.items().size(); ++place) {
            const Json& item = own.items()[place];
            if (!is_inherited_items(item)) {
                result.push(item);
            } else if (place != first) {
                report(Severity::Error, item, child_pointer(pointer, place), "a list may have \"...\" only once");
            } else if (base.is_list()) {
                result.items().insert(result.items().end(), base.items().begin(), base.items().end());
            } else if (!base.is_null()) {
                // One part of damage, or one number for all ranks.
                result.push(base);
            }
        }
        return result;
    }

    /// Dropping one field may rule out another.
    static void drop_ruled_out(Json& object, std::size_t own_count, const Shape& shape) {
        if (!shape.is_decided(object)) return;
        std::vector<JsonMember>& members = object.members();
        const auto is_ruled_out = [&](const JsonMember& member) {
            return !shape.find(member.key, object)->may_appear(object);
        };
        while (true) {
            const auto inherited = members.begin() + static_cast<std::ptrdiff_t>(own_count);
            const auto found = std::find_if(inherited, members.end(), is_ruled_out);
            if (found == members.end()) return;
            members.erase(found);
        }
    }

    void warn_of_needless_null(std::string_view key, const Json& value, const std::string& owner) {
        report(Severity::Warning, value, child_pointer(owner, key),
               concat("null removes nothing here: no '", key, "' is inherited"));
    }

    void report(Severity severity, const Json& value, const std::string& pointer, std::string message) {
        problems_.push_back({severity, {where_.file, value.line(), where_.pointer + pointer}, std::move(message)});
    }

    const Location& where_;
    Problems& problems_;
    const Json none_;
};

const Json& step_into(const Json& value, const std::string& step) {
    const auto place = value.is_list() ? step_index(step) : std::nullopt;
    return place && *place < value.items().size() ? value.items()[*place] : value[step];
}

std::string with_steps(std::string pointer, std::span<const std::string> steps) {
    for (const std::string& step : steps) pointer = child_pointer(pointer, step);
    return pointer;
}

/// How many items of `result` the `"..."` of `own` stands for.
std::size_t count_inherited_items(const Json& own, const Json& result) {
    const auto written = own.items().size() - std::ranges::count_if(own.items(), is_inherited_items);
    return result.items().size() - std::min(written, result.items().size());
}

}  // namespace

bool has_base(const Json& asset, const Shape& shape) {
    return asset.find(based_on_key) && shape.find(based_on_key, asset);
}

bool is_inheritable(const Field& field) {
    return !field.identifies && field.type != FieldType::Notes && !field.hints.has(Hint::Hidden);
}

bool merges(const Field& field) { return !field.replaces_whole && field.type != FieldType::Free; }

Json overlay(const Json& base, const Json& own, const Shape& shape, const Location& where, Problems& problems) {
    return Overlay(where, problems).object(base, own, shape, "");
}

OverlayPlace trace_overlay(const Json& base, const Json& own, const Json& result, std::string_view pointer) {
    const std::vector<std::string> steps = pointer_steps(pointer);
    const Json *in_base = &base, *in_own = &own, *in_result = &result;
    std::string walked;
    for (std::span<const std::string> rest = steps; !rest.empty(); rest = rest.subspan(1)) {
        const std::string& step = rest.front();
        if (in_own->is_list()) {
            const std::size_t dots = place_of_inherited_items(*in_own), place = step_index(step).value_or(0);
            if (dots == in_own->items().size() || place < dots) break;
            const std::size_t count = count_inherited_items(*in_own, *in_result);
            if (place >= dots + count)
                return {false, with_steps(child_pointer(walked, place + 1 - count), rest.subspan(1))};
            return {true,
                    with_steps(in_base->is_list() ? child_pointer(walked, place - dots) : walked, rest.subspan(1))};
        }
        if (!in_own->find(step)) return {in_result->find(step) != nullptr, std::string(pointer)};
        in_base = &(*in_base)[step];
        in_own = &(*in_own)[step];
        in_result = &(*in_result)[step];
        walked = child_pointer(walked, step);
    }
    return {false, std::string(pointer)};
}

std::string pointer_in_overlay(const Json& own, const Json& result, std::string_view pointer) {
    const Json *in_own = &own, *in_result = &result;
    std::string walked;
    for (const std::string& step : pointer_steps(pointer)) {
        std::string moved = step;
        if (const auto place = step_index(step); place && in_own->is_list()) {
            const std::size_t dots = place_of_inherited_items(*in_own);
            if (dots < in_own->items().size() && *place > dots)
                moved = std::to_string(*place - 1 + count_inherited_items(*in_own, *in_result));
        }
        in_own = &step_into(*in_own, step);
        in_result = &step_into(*in_result, moved);
        walked = child_pointer(walked, moved);
    }
    return walked;
}

}  // namespace spellbench
