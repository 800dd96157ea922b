#include "editor/project/references.hpp"

#include <algorithm>

#include "editor/project/shown_assets.hpp"
#include "editor/project/summon_names.hpp"

namespace spellbench {
namespace {

bool is_stage_name(const Assets& assets, std::string_view name) {
    return std::ranges::any_of((*assets.settings.value)["damage_types"].members(), [&](const JsonMember& type) {
        return std::ranges::any_of(type.value["stages"].items(),
                                   [&](const Json& stage) { return stage["name"].text() == name; });
    });
}

}  // namespace

void for_each_mention(const Assets& assets, const AssetKey& asset, const std::function<void(const Mention&)>& visit) {
    const Asset* found = find_asset(assets, asset);
    if (!found) return;
    for_each_mention(Cursor(*found, asset.shape()), [&](const Mention& mention) {
        if (!mention.may_be_stage || !is_stage_name(assets, mention.name)) visit(mention);
    });
}

bool is_named_by(Referent kind, std::string_view name, std::string_view id) {
    return name.starts_with(id) && (name.size() == id.size() || (kind == Referent::Tag && name[id.size()] == '.'));
}

std::vector<Use> find_uses(const Assets& assets, Referent kind, std::string_view id) {
    std::vector<Use> uses;
    const bool has_summons = kind == Referent::Actor && is_summoned(assets, id);
    for_each_asset(assets, [&](const AssetKey& key, const Asset&) {
        std::optional<SummonNames> summons;
        if (has_summons && key.kind == AssetKind::Scenario) summons.emplace(assets, key, std::string(id));
        for_each_mention(assets, key, [&](const Mention& mention) {
            // An asset's translations go with it, and nothing depends on what they were made from.
            if (key.kind == AssetKind::Language && (mention.is_key || mention.place.field()->hints.has(Hint::Hidden)))
                return;
            const bool is_summon = summons && mention.kind == Referent::Participant && summons->index_of(mention.name);
            if (!is_summon && (mention.kind != kind || !is_named_by(kind, mention.name, id))) return;
            Use use{key, shown_pointer(assets, key.pointer() + mention.place.pointer())};
            if (uses.empty() || uses.back() != use) uses.push_back(std::move(use));
        });
    });
    return uses;
}

}  // namespace spellbench
