#pragma once

#include <map>
#include <vector>

#include "runtime/content/definitions.hpp"
#include "runtime/content/description_def.hpp"

// What a compiled skill, effect or actor holds and applies, for the words of its description.
namespace spellbench {

/// Its hits and commands at any depth, in the order of the field tables. An actor has none.
std::vector<AssetPart> parts_of(const Definitions& database, const AssetRef& asset);

/// The effects that an asset applies, itself or through other effects.
class AppliedEffects {
public:
    AppliedEffects(const Definitions& database, const AssetRef& asset);

    /// Those that it applies itself come first.
    [[nodiscard]] std::vector<EffectId> all() const;
    /// The shortest way to `effect`, which is its last step. Empty if the asset never applies it.
    [[nodiscard]] std::vector<AppliedEffect> path_to(EffectId effect) const;

private:
    struct Step {
        AppliedEffect applied;
        EffectId after = EffectId::None;  ///< The effect that applies it; `None` for the asset.
    };

    void add_applied_by(const Definitions& database, const AssetRef& asset, EffectId after);

    std::vector<Step> steps_;
    std::map<EffectId, std::size_t> places_;  ///< In `steps_`.
};

}  // namespace spellbench
