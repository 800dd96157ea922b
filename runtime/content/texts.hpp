#pragma once

#include "runtime/assets/assets.hpp"
#include "runtime/content/definitions.hpp"

namespace spellbench {

/// Null if the asset has no name, icon or description, or is not there.
const AssetTexts* texts_of(const Definitions& database, const AssetRef& asset);

/// `kind` is one of `described_kinds`, and `id` outlives the result.
AssetRef asset_ref(const Database& database, AssetKind kind, std::string_view id);

}  // namespace spellbench
