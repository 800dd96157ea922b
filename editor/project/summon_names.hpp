#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "editor/project/asset_key.hpp"

namespace spellbench {

/// Whether some command summons that actor asset.
bool is_summoned(const Assets& assets, std::string_view actor);

/// What a scenario calls the summons of one actor asset: `wolf`, `wolf_2` and so on, but for the ids that it gives to
/// other actors.
class SummonNames {
public:
    SummonNames(const Assets& assets, const AssetKey& scenario, std::string actor);

    /// Returns which summon has that name, from 0, or nothing if none has.
    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view name) const;
    [[nodiscard]] std::string name_of(std::size_t index) const;

private:
    /// 1 for the bare id.
    [[nodiscard]] std::optional<std::size_t> suffix_of(std::string_view name) const;

    std::string actor_;
    std::set<std::size_t> taken_;  ///< Suffixes.
};

}  // namespace spellbench
