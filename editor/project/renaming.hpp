#pragma once

#include <optional>
#include <set>
#include <string>

#include "runtime/assets/mentions.hpp"

namespace spellbench {

/// A rename, passed to whatever still holds the old name.
struct Renaming {
    Referent kind = Referent::Effect;
    std::string id, new_id;
    /// For an actor's id: the pointer of the asset that declares it, and the other ids that are declared there.
    std::string scope;
    std::set<std::string> neighbours;

    /// Nothing if `mention` names something else. It is within the scope, if there is one.
    [[nodiscard]] std::optional<std::string> new_name(const Mention& mention) const;
    /// Returns an asset's pointer after the rename.
    [[nodiscard]] std::string followed(const std::string& pointer) const;
    [[nodiscard]] Renaming reversed() const { return {kind, new_id, id, scope, neighbours}; }
};

}  // namespace spellbench
