#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/asset_key.hpp"
#include "runtime/assets/mentions.hpp"

namespace spellbench {

/// The mentions in one of the assets, without those that turn out to name a stage.
void for_each_mention(const Assets& assets, const AssetKey& asset, const std::function<void(const Mention&)>& visit);

/// Whether `name` is `id` or, for tags, a descendant of it.
bool is_named_by(Referent kind, std::string_view name, std::string_view id);

struct Use {
    AssetKey asset;
    std::string pointer;  ///< Into the bundle form, as it is shown.
    friend bool operator==(const Use&, const Use&) = default;
};

/// "Used by": each place that names an asset, attribute, tag or damage type, once. A tag's descendants count for it.
/// It reads the whole project, so keep the result until the revision changes.
std::vector<Use> find_uses(const Assets& assets, Referent kind, std::string_view id);

}  // namespace spellbench
