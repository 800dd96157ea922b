#pragma once

#include <map>
#include <string>

#include "editor/preview/preview_request.hpp"

namespace spellbench {

/// The actor asset from which a preview's caster takes its attributes.
struct Caster {
    std::string actor;      ///< Empty for none.
    bool is_owner = false;  ///< It has the skill or effect, or a skill that applies the effect.
};

/// Finds the caster for any effect or skill: the first actor that owns it, or else the first actor of all.
class DefaultCasters {
public:
    /// `written` must outlive it.
    explicit DefaultCasters(const Assets& written);

    /// A caster that `settings` names comes before the default.
    [[nodiscard]] Caster caster_of(const AssetKey& subject, const PreviewSettings& settings) const;

private:
    const AssetsById& actors_;
    std::map<AssetKey, std::string> owners_;
};

}  // namespace spellbench
