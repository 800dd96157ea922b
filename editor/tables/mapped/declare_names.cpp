#include "editor/tables/mapped/declare_names.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "editor/tables/merge/fingerprint.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/formula/name_uses.hpp"

namespace spellbench::tables {
namespace {

struct NamesUsed {
    std::set<std::pair<Referent, std::string>> names;
    bool changes_life = false;

    void note(const Cursor& place) {
        const Field* field = place.field();
        if (!field || place.is_collection() || is_inherited_items(place.json())) return;
        changes_life = changes_life || field->key == "damage" || field->key == "heal";
        if (field->form == Form::Map) names.emplace(field->key_referent, place.name());
        if (!place.json().is_text()) return;
        if (field->type == FieldType::Reference) names.emplace(field->referent, place.json().text());
        if (field->type != FieldType::Formula) return;
        for (const NameUse& use : names_in_formula(place.json().text(), Naming::Roles)) {
            if (use.kind == NameKind::Attribute) names.emplace(Referent::Attribute, use.name);
            if (use.kind == NameKind::Tag) names.emplace(Referent::Tag, use.name);
        }
    }
};

NamesUsed names_used_in(Json value, const AssetKey& key) {
    NamesUsed used;
    drop_placeholders(value);
    const Asset asset{std::make_shared<const Json>(std::move(value))};
    walk(Cursor(asset, key.shape()), [&](const Cursor& place) { used.note(place); });
    return used;
}

}  // namespace

void declare_names(std::span<const IncomingAsset> assets, const Declarations& project, Json& settings) {
    NamesUsed used;
    for (const IncomingAsset& incoming : assets) {
        const NamesUsed now = names_used_in(incoming.value, incoming.key);
        // The project may have renamed or deleted what the row named before.
        const NamesUsed before = names_used_in(incoming.base, incoming.key);
        std::ranges::set_difference(now.names, before.names, std::inserter(used.names, used.names.end()));
        used.changes_life = used.changes_life || now.changes_life;
    }
    const std::string life = settings["life"].is_text() ? settings["life"].text() : "health";
    if (used.changes_life) used.names.emplace(Referent::Attribute, life);
    for (const auto& [kind, id] : used.names) {
        const bool is_in_settings = is_project_wide(kind) && !asset_kind_of(kind);
        if (!is_in_settings || project.has(kind, id) || why_not_a_name(kind, id)) continue;
        Json value = kind == Referent::Tag ? Json("") : Json::object();
        if (kind == Referent::Attribute && id == life) value = Json::object({{"default", 1000}, {"min", 0}});
        Json* section = settings.find(bundle_key(kind));
        (section ? *section : settings.set(bundle_key(kind), Json::object()))
            .members()
            .push_back({id, std::move(value)});
    }
}

}  // namespace spellbench::tables
