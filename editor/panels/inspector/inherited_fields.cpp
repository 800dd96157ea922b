#include "editor/panels/inspector/inherited_fields.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/inspection.hpp"
#include "editor/project/project.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

/// The list that has a `"..."` under an actor's `from`, and that `pointer` lies within. Empty if there is none.
std::string extended_list_around(const Inspection& in, std::string_view pointer) {
    const Assets& written = in.context.project.shown_assets();
    if (&in.assets == &written) return {};
    for (std::string_view list = parent_pointer(pointer); !list.empty(); list = parent_pointer(list)) {
        const Json *own = find_value(written, list), *shown = find_value(in.assets, list);
        if (!own || !shown || *own == *shown || std::ranges::none_of(own->items(), is_inherited_items)) continue;
        const auto actor = find_place(in.assets, parent_pointer(list));
        if (actor && find_asset(in.assets, {AssetKind::Actor, inherited_id(*actor)})) return std::string(list);
    }
    return {};
}

/// Keeps the `"..."` of the list at `pointer` through an edit of its items as they are shown, if it can.
void edit_extended_list(const Inspection& in, const std::string& pointer, Edit edit) {
    const std::string from = inherited_id(find_place(in.assets, parent_pointer(pointer)).value());
    const Json inherited = (*find_asset(in.assets, {AssetKind::Actor, from})->value)[pointer_steps(pointer).back()];
    in.context.requests.set(pointer, *find_value(in.assets, pointer));
    in.context.requests.edit(std::move(edit));
    in.context.requests.edit(KeepInheritedItems{pointer, inherited});
}

}  // namespace

const Assets& ResolvedAssets::of(const Project& project, const std::string& document) {
    const bool is_edited = std::exchange(revision_, project.revision()) != project.revision();
    if (std::exchange(document_, document) != document || is_edited) {
        resolved_.reset();
        const AssetKey key = address_of(document).asset;
        const Asset* asset = key.kind ? find_asset(project.shown_assets(), key) : nullptr;
        if (auto value =
                asset ? resolve_inheritance(project.shown_assets(), Cursor(*asset, key.shape())) : std::nullopt) {
            resolved_ = project.shown_assets();
            (*resolved_)[*key.kind][key.id].value = std::make_shared<const Json>(std::move(*value));
        }
    }
    return resolved_ ? *resolved_ : project.shown_assets();
}

std::string inherited_root(const Inspection& in, std::string_view pointer) {
    const Assets& written = in.context.project.shown_assets();
    if (&in.assets == &written || !pointer.starts_with('/')) return {};
    std::string walked;
    for (const std::string& step : pointer_steps(pointer)) {
        walked = child_pointer(walked, step);
        if (find_value(written, walked) || !find_value(in.assets, walked)) continue;
        // The entries of a map are inherited one by one.
        const auto place = find_place(in.assets, walked);
        const bool is_map = place && place->is_collection() && place->field()->form == Form::Map;
        if (!is_map || walked == pointer) return walked;
    }
    return {};
}

std::string inherited_from(const Inspection& in, std::string_view pointer) {
    const std::string root = inherited_root(in, pointer);
    for (std::string_view owner = root; !owner.empty(); owner = parent_pointer(owner)) {
        const auto place = find_place(in.assets, owner);
        if (place && !inherited_id(*place).empty()) return inherited_id(*place);
    }
    return {};
}

Cursor without_inherited(const Inspection& in, const Spot& spot) {
    const Assets& written = in.context.project.shown_assets();
    const auto place = &in.assets == &written ? std::nullopt : find_place(written, spot.pointer);
    return place && place->written() ? *place : spot.cursor;
}

void copy_inherited_before_edits(Inspection& in) {
    Requests& requests = in.context.requests;
    std::set<std::string> copied;
    for (Requests::Request& request : requests.take()) {
        const Edit* edit = std::get_if<Edit>(&request);
        const std::string pointer = edit ? pointer_of(*edit) : std::string();
        if (const std::string list = extended_list_around(in, pointer); !list.empty()) {
            edit_extended_list(in, list, *edit);
            continue;
        }
        const std::string root = inherited_root(in, pointer);
        if (!root.empty() && root == pointer && std::holds_alternative<RemoveValue>(*edit)) {
            requests.refuse(tr("This comes from {0}. It can be changed here, but removed only there.",
                               inherited_from(in, pointer)));
            continue;
        }
        if (!root.empty() && root != pointer && copied.insert(root).second)
            requests.set(root, *find_value(in.assets, root));
        requests.add(std::move(request));
    }
}

}  // namespace spellbench
