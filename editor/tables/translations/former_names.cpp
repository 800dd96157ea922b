#include "editor/tables/translations/former_names.hpp"

#include "editor/project/replace_mentions.hpp"
#include "runtime/assets/declarations.hpp"
#include "runtime/assets/shapes.hpp"

namespace spellbench::tables {

FormerNames::FormerNames(const Assets& project) {
    const Declarations declared(project);
    const auto note = [&](Referent kind, const std::string& id, const Json& value) {
        for (const Json& former : value["former_ids"].items()) {
            if (!declared.has(kind, former.text())) present_ids_[{kind, former.text()}] = id;
        }
    };
    for (const AssetKind kind : asset_kinds) {
        for (const auto& [id, asset] : project[kind]) note(referent_of(kind), id, *asset.value);
    }
    for (const Referent kind : {Referent::Attribute, Referent::DamageType}) {
        for (const auto& [id, value] : (*project.settings.value)[bundle_key(kind)].members()) note(kind, id, value);
    }
}

std::string FormerNames::present_id(Referent kind, const std::string& id) const {
    const auto found = present_ids_.find({kind, id});
    return found == present_ids_.end() ? id : found->second;
}

std::string FormerNames::present_description(std::string_view description) const {
    Json entry = Json::object({{"description", description}});
    replace_mentions(entry, translation_shape(), [&](const Mention& mention) {
        std::string id = present_id(mention.kind, mention.name);
        return id == mention.name ? std::nullopt : std::optional(std::move(id));
    });
    return entry["description"].text();
}

}  // namespace spellbench::tables
