#pragma once

#include <string>
#include <vector>

#include "runtime/assets/referent.hpp"

namespace spellbench::balance {

/// An asset, attribute, tag or damage type that differs between two versions of the content.
struct AssetChange {
    Referent kind = Referent::None;  ///< `None` for the rest of the settings.
    std::string id;
    std::string words;  ///< `8 → 5 per tick, period 1 → 0.5`

    /// In the bundle form.
    [[nodiscard]] std::string pointer() const;
};

/// By kind and id. How a file is laid out, and whether it writes its defaults, makes no difference. An asset
/// changes with what it inherits.
std::vector<AssetChange> asset_changes(const Assets& written_before, const Assets& written_after);

}  // namespace spellbench::balance
