#include "editor/project/edits.hpp"

#include <utility>

#include "editor/project/former_ids.hpp"
#include "editor/project/overrides.hpp"
#include "editor/project/translations.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

EditRefused no_such_place(std::string_view pointer) { return EditRefused(concat("there is no place ", pointer)); }

void require_object(const Json& value) {
    if (!value.is_object()) throw EditRefused("an asset must be an object");
}

/// The list that holds the item at `pointer`, and the item's place; `-` is the end.
std::pair<std::vector<Json>&, std::size_t> list_and_place(Draft& draft, const std::string& pointer) {
    const auto [key, within] = address_of(pointer);
    if (within.empty()) throw no_such_place(pointer);
    Json& root = draft.edit(key);
    if (!find_at(root, parent_pointer(within))) set_at(root, parent_pointer(within), Json::list());
    Json* list = find_at(root, parent_pointer(within));
    if (!list || !list->is_list()) throw no_such_place(pointer);
    const std::string step = pointer_steps(within).back();
    const auto place = step == "-" ? list->items().size() : step_index(step);
    if (!place || *place > list->items().size()) throw no_such_place(pointer);
    return {list->items(), *place};
}

/// The asset within which an edit changes a value. The settings stand for any other edit.
AssetKey asset_changed_by(const Edit& edit) {
    if (const auto* set = std::get_if<SetValue>(&edit)) return address_of(set->pointer).asset;
    if (const auto* insertion = std::get_if<InsertItem>(&edit)) return address_of(insertion->pointer).asset;
    if (const auto* move = std::get_if<MoveItem>(&edit)) return address_of(move->pointer).asset;
    if (const auto* kept = std::get_if<KeepInheritedItems>(&edit)) return address_of(kept->pointer).asset;
    const auto* removal = std::get_if<RemoveValue>(&edit);
    return removal && !address_of(removal->pointer).within.empty() ? address_of(removal->pointer).asset : AssetKey{};
}

/// Those that are based on `base` take over what it gave them, and its own base.
void hand_down(Draft& draft, const AssetKey& base) {
    const auto parent = find_heir(draft.assets(), base);
    for (const std::string& id : heirs_of(draft.assets(), base)) {
        const AssetKey key{base.kind, id};
        if ((*draft.existing(key).value)[based_on_key].text() != base.id) continue;
        auto heir = find_heir(draft.assets(), key);
        if (!heir || heir->base.is_null()) continue;
        heir->shown.erase(based_on_key);
        if (parent) {
            const Json bare = Json::object({{std::string(based_on_key), parent->shown[based_on_key]}});
            heir->shown.set(based_on_key, bare[based_on_key]);
            heir->shown = overrides_for(heir->shown, find_heir(draft.assets(), key, bare).value(), bare, key.shape());
        }
        draft.edit(key) = std::move(heir->shown);
    }
}

}  // namespace

void make_shown_edit(Draft& draft, const Edit& edit) {
    const AssetKey key = asset_changed_by(edit);
    const auto make = [&] { std::visit([&](const auto& each) { make_edit(draft, each); }, edit); };
    const auto heir = find_heir(draft.assets(), key);
    if (!heir) {
        const auto* removal = std::get_if<RemoveValue>(&edit);
        if (removal && !key.kind) hand_down(draft, address_of(removal->pointer).asset);
        return make();
    }
    const Json written = std::exchange(draft.edit(key), heir->shown);
    make();
    Json& value = draft.edit(key);
    value = overrides_for(value, *heir, written, key.shape());
}

void make_edit(Draft& draft, const Inherit& edit) {
    const auto [key, within] = address_of(edit.pointer);
    if (within.empty() || !find_value(draft.assets(), edit.pointer)) return;
    Json& asset = draft.edit(key);
    erase_at(asset, within);
    const auto heir = find_heir(draft.assets(), key);
    // An empty object over the base's says nothing.
    for (auto outer = parent_pointer(within); heir && !outer.empty(); outer = parent_pointer(outer)) {
        if (*find_at(asset, outer) != Json::object() || !find_at(heir->base, outer)) break;
        erase_at(asset, outer);
    }
}

void make_edit(Draft& draft, const KeepInheritedItems& edit) {
    const Json* list = find_value(draft.assets(), edit.pointer);
    if (!list || !list->is_list()) return;
    Json items = with_inherited_items(*list, edit.inherited);
    if (edit.inherited.items().empty()) items.items().emplace(items.items().begin(), inherited_items);
    make_edit(draft, SetValue{edit.pointer, std::move(items)});
}

void make_edit(Draft& draft, const SetValue& edit) {
    const auto [key, within] = address_of(edit.pointer);
    if (within.empty()) require_object(edit.value);
    if (within.empty() && !find_asset(draft.assets(), key)) return draft.add(key, edit.value, "");
    const bool names_a_whole_kind = !key.kind && !within.empty() && from_word<AssetKind>(within.substr(1));
    if (names_a_whole_kind || !set_at(draft.edit(key), within, edit.value)) throw no_such_place(edit.pointer);
}

void make_edit(Draft& draft, const RemoveValue& edit) {
    if (!find_value(draft.assets(), edit.pointer)) return;
    const auto [key, within] = address_of(edit.pointer);
    if (!within.empty()) {
        erase_at(draft.edit(key), within);
    } else if (key.kind) {
        for (const AssetKey& language : languages_translating(draft.assets(), key))
            erase_at(draft.edit(language), key.pointer());
        draft.remove(key);
    } else {
        throw EditRefused("the settings cannot be deleted");
    }
}

void make_edit(Draft& draft, const InsertItem& edit) {
    const auto [items, place] = list_and_place(draft, edit.pointer);
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(place), edit.value);
}

void make_edit(Draft& draft, const MoveItem& edit) {
    const auto [items, place] = list_and_place(draft, edit.pointer);
    if (place >= items.size() || edit.to >= items.size()) throw no_such_place(edit.pointer);
    Json item = std::move(items[place]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(place));
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(edit.to), std::move(item));
}

void make_edit(Draft& draft, const Create& edit) {
    if (const auto kind = asset_kind_of(edit.kind)) {
        require_object(edit.value);
        return draft.add({kind, edit.id}, edit.value, edit.folder);
    }
    if (const auto reason = why_not_free(draft.assets(), edit.kind, edit.id)) throw EditRefused(*reason);
    Json& settings = draft.edit({});
    Json* entries = settings.find(bundle_key(edit.kind));
    (entries ? *entries : settings.set(bundle_key(edit.kind), Json::object())).set(edit.id, edit.value);
}

void make_edit(Draft& draft, const Duplicate& edit) {
    if (const auto kind = asset_kind_of(edit.kind)) {
        const Asset original = draft.existing({kind, edit.id});
        make_edit(draft, Create{edit.kind, edit.new_id, without_former_ids(*original.value),
                                std::string(folder_of_file(original.file))});
        for (const AssetKey& language : languages_translating(draft.assets(), {kind, edit.id})) {
            // The copy is about to get a name of its own.
            const Json& entry = (*draft.existing(language).value)[word_for(*kind)][edit.id];
            Json copy = with_translation(entry, "name", "", "");
            if (!copy.members().empty()) draft.edit(language).find(word_for(*kind))->set(edit.new_id, std::move(copy));
        }
        return;
    }
    const Json* original = (*draft.assets().settings.value)[bundle_key(edit.kind)].find(edit.id);
    if (!original) throw EditRefused(concat("there is no ", noun_for(edit.kind), " '", edit.id, "'"));
    make_edit(draft, Create{edit.kind, edit.new_id, without_former_ids(*original)});
}

void make_edit(Draft& draft, const MoveToFolder& edit) {
    if (draft.stored().is_bundle) throw EditRefused("a bundle is one file, and has no folders");
    if (!edit.asset.kind) throw EditRefused("the settings cannot be moved");
    draft.relocate(edit.asset, edit.asset, edit.folder);
}

}  // namespace spellbench
