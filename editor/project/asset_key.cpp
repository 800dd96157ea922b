#include "editor/project/asset_key.hpp"

#include <utility>

#include "runtime/assets/canonical.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {

std::string AssetKey::pointer() const { return kind ? child_pointer(child_pointer("", word_for(*kind)), id) : ""; }

const Shape& AssetKey::shape() const { return kind ? shape_of(*kind) : settings_shape(); }

Address address_of(std::string_view pointer) {
    const std::vector<std::string> steps = pointer_steps(pointer);
    const auto kind = steps.size() >= 2 ? from_word<AssetKind>(steps[0]) : std::nullopt;
    if (!kind) return {{}, std::string(pointer)};
    const std::size_t asset_end = std::min(pointer.find('/', steps[0].size() + 2), pointer.size());
    return {{kind, steps[1]}, std::string(pointer.substr(asset_end))};
}

const Asset* find_asset(const Assets& assets, const AssetKey& key) {
    if (!key.kind) return &assets.settings;
    const auto found = assets[*key.kind].find(key.id);
    return found == assets[*key.kind].end() ? nullptr : &found->second;
}

void put_asset(Assets& assets, const AssetKey& key, std::optional<Asset> asset) {
    if (!key.kind) {
        if (asset) assets.settings = std::move(*asset);
    } else if (asset) {
        assets[*key.kind].insert_or_assign(key.id, std::move(*asset));
    } else {
        assets[*key.kind].erase(key.id);
    }
}

bool is_same_asset(const AssetKey& key, const Asset* a, const Asset* b) {
    if (!a || !b) return a == b;
    return a->file == b->file &&
           (a->value == b->value || canonical(*a->value, key.shape()) == canonical(*b->value, key.shape()));
}

void for_each_asset(const Assets& assets, const std::function<void(const AssetKey&, const Asset&)>& visit) {
    visit({}, assets.settings);
    for (const AssetKind kind : stored_kinds) {
        for (const auto& [id, asset] : assets[kind]) visit({kind, id}, asset);
    }
}

const Json* find_value(const Assets& assets, std::string_view pointer) {
    const Address address = address_of(pointer);
    const Asset* asset = find_asset(assets, address.asset);
    return asset ? find_at(*asset->value, address.within) : nullptr;
}

std::optional<Cursor> find_place(const Assets& assets, std::string_view pointer) {
    const Address address = address_of(pointer);
    const Asset* asset = find_asset(assets, address.asset);
    return asset ? Cursor(*asset, address.asset.shape()).at(address.within) : std::nullopt;
}

}  // namespace spellbench
