#include "editor/project/shown_assets.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/limits.hpp"

namespace spellbench {
namespace {

const std::shared_ptr<const Json>& as_written(const Asset& asset) {
    return asset.written ? asset.written : asset.value;
}

Json with_base_named(Json flat, const Json& written) {
    flat.set(based_on_key, written[based_on_key]);
    return flat;
}

bool has_inherited_items(const Json& value) {
    return std::ranges::any_of(value.items(), [](const Json& item) { return is_inherited_items(item); }) ||
           std::ranges::any_of(value.members(), has_inherited_items, &JsonMember::value);
}

/// Whether neither the asset nor any of its bases has changed. An edit makes a new value, so addresses tell.
bool is_written_as_before(const AssetsById& written, const AssetsById& earlier, std::string_view id) {
    for (int depth = 0; depth <= limits::bases; ++depth) {
        const auto now = written.find(id), before = earlier.find(id);
        if (now == written.end() || before == earlier.end() || now->second.value != as_written(before->second)) break;
        if (!before->second.written) return true;
        id = base_id(before->second);
    }
    return false;
}

}  // namespace

Assets shown_assets(const Assets& written) {
    Assets shown = FlatAssets(written).assets();
    for (const AssetKind kind : derivable_kinds) {
        for (auto& [id, asset] : shown[kind]) {
            if (asset.written)
                asset.value = std::make_shared<const Json>(with_base_named(*asset.value, *asset.written));
        }
    }
    return shown;
}

Assets shown_assets(const Assets& written, const Assets& earlier) {
    // Past so many, one pass over all is quicker than following the bases of each.
    int allowance = 200;
    Assets shown = written;
    for (const AssetKind kind : derivable_kinds) {
        for (auto& [id, asset] : shown[kind]) {
            if (!asset.value->find(based_on_key)) continue;
            const bool is_kept = is_written_as_before(written[kind], earlier[kind], id);
            if (!is_kept && --allowance < 0) return shown_assets(written);
            asset.written = asset.value;
            asset.value = is_kept ? earlier[kind].at(id).value
                                  : std::make_shared<const Json>(find_heir(written, {kind, id}).value().shown);
        }
    }
    return shown;
}

std::optional<Heir> find_heir(const Assets& assets, const AssetKey& key) {
    const Asset* asset = find_asset(assets, key);
    return asset ? find_heir(assets, key, *as_written(*asset)) : std::nullopt;
}

std::optional<Heir> find_heir(const Assets& assets, const AssetKey& key, const Json& value) {
    if (!key.kind || !has_base(value, key.shape())) return std::nullopt;
    Assets family{.settings = assets.settings};
    AssetsById& chain = family[*key.kind];
    chain[key.id].value = std::make_shared<const Json>(value);
    for (const Json* next = &value; std::ssize(chain) <= limits::bases + 1;) {
        const auto base = assets[*key.kind].find((*next)[based_on_key].text());
        if (base == assets[*key.kind].end() || chain.contains(base->first)) break;
        next = (chain[base->first].value = as_written(base->second)).get();
    }
    const FlatAssets flat(family);
    const AssetsById& members = flat.assets()[*key.kind];
    Heir heir{.shown = with_base_named(*members.at(key.id).value, value)};
    if (flat.is_complete(members.at(key.id))) heir.base = *members.at(value[based_on_key].text()).value;
    return heir;
}

Assets shown_alone(const Assets& assets, const AssetKey& key) {
    Assets alone{.settings = assets.settings};
    const Asset* asset = find_asset(assets, key);
    if (!asset) return alone;
    auto heir = find_heir(assets, key);
    put_asset(alone, key, heir ? Asset{std::make_shared<const Json>(std::move(heir->shown))} : *asset);
    return alone;
}

std::string shown_pointer(const Assets& written, const std::string& pointer) {
    const auto [key, within] = address_of(pointer);
    const Asset* asset = find_asset(written, key);
    const auto heir = asset && has_inherited_items(*asset->value) ? find_heir(written, key) : std::nullopt;
    return heir ? key.pointer() + pointer_in_overlay(*asset->value, heir->shown, within) : pointer;
}

std::string written_pointer(const Assets& assets, const std::string& pointer) {
    const auto [key, within] = address_of(pointer);
    if (!key.kind) return pointer;
    const WrittenPlace place = where_written(assets[*key.kind], key.id, within);
    return AssetKey{key.kind, place.id}.pointer() + place.pointer;
}

const Json* value_in_base(const Assets& shown, std::string_view pointer) {
    const auto [key, within] = address_of(pointer);
    const Asset* asset = find_asset(shown, key);
    const Asset* base = asset && asset->written ? find_asset(shown, {key.kind, base_id(*asset)}) : nullptr;
    if (!base || base == asset || within.empty()) return nullptr;
    const Json* inherited = base->value.get();
    Cursor place(*asset, key.shape());
    for (const std::string& step : pointer_steps(within)) {
        if (place.field() && !merges(*place.field())) return nullptr;
        const auto next = place.at(child_pointer("", step));
        inherited = inherited->find(step);
        if (!inherited || !next || !is_inheritable(*next->field())) return nullptr;
        place = *next;
    }
    return inherited;
}

bool is_overridden(const Assets& shown, std::string_view pointer) {
    const auto [key, within] = address_of(pointer);
    return value_in_base(shown, pointer) && find_at(*find_asset(shown, key)->written, within);
}

std::string base_behind(const Assets& shown, const std::string& pointer) {
    const auto [key, within] = address_of(pointer);
    const Asset* asset = find_asset(shown, key);
    if (!asset || !asset->written || !find_at(*asset->value, within)) return {};
    WrittenPlace place = where_written(shown[key.kind.value()], key.id, within);
    return place.id == key.id ? std::string() : std::move(place.id);
}

std::vector<std::string> heirs_of(const Assets& written, const AssetKey& base) {
    if (!base.kind) return {};
    std::multimap<std::string_view, std::string_view> by_base;
    for (const auto& [id, asset] : written[*base.kind]) {
        if (has_base(*asset.value, base.shape())) by_base.emplace((*asset.value)[based_on_key].text(), id);
    }
    // Each has one base, so only a cycle through the first can lead to any twice.
    std::vector<std::string> heirs{base.id};
    for (std::size_t i = 0; i < heirs.size(); ++i) {
        for (auto [heir, end] = by_base.equal_range(heirs[i]); heir != end; ++heir) {
            if (heir->second != base.id) heirs.emplace_back(heir->second);
        }
    }
    heirs.erase(heirs.begin());
    return heirs;
}

}  // namespace spellbench
