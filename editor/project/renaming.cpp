#include "editor/project/renaming.hpp"

#include "editor/project/references.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {

std::optional<std::string> Renaming::new_name(const Mention& mention) const {
    if (mention.kind != kind || !mention.name.starts_with(id) || neighbours.contains(mention.name)) return std::nullopt;
    const std::string suffix = mention.name.substr(id.size());
    // The actors of a `count`, and later spawns, have a number after the id.
    const bool is_numbered = kind == Referent::Participant && suffix.starts_with('_') && step_index(suffix.substr(1));
    return is_numbered || is_named_by(kind, mention.name, id) ? std::optional(new_id + suffix) : std::nullopt;
}

std::string Renaming::followed(const std::string& pointer) const {
    const auto asset_kind = asset_kind_of(kind);
    return asset_kind && pointer == AssetKey{asset_kind, id}.pointer() ? AssetKey{asset_kind, new_id}.pointer()
                                                                       : pointer;
}

}  // namespace spellbench
