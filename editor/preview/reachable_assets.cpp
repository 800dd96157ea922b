#include "editor/preview/reachable_assets.hpp"

#include <algorithm>

#include "runtime/assets/mentions.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/formula/functions.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {
namespace {

/// Whether a skill that is merely learned, and that nothing casts, counts as reached.
enum class Learned : bool { Counts, DoesNotCount };

Assets reach_from(const Assets& assets, std::span<const AssetKey> roots, Learned learned) {
    Assets reached{.settings = assets.settings};
    std::vector<AssetKey> waiting(roots.begin(), roots.end());
    const auto follow = [&](const Mention& mention) {
        const std::string_view key = mention.place.field()->key;
        const bool teaches =
            mention.kind == Referent::Skill && (key == "skills" || key == "granted_skills" || key == "ranks");
        if (teaches && learned == Learned::DoesNotCount) return;
        waiting.push_back({asset_kind_of(mention.kind), mention.name});
    };
    for_each_mention(Cursor(assets.settings, settings_shape()), follow);
    while (!waiting.empty()) {
        const AssetKey key = std::move(waiting.back());
        waiting.pop_back();
        const Asset* asset = key.kind ? find_asset(assets, key) : nullptr;
        if (asset && reached[*key.kind].emplace(key.id, *asset).second)
            for_each_mention(Cursor(*asset, key.shape()), follow);
    }
    return reached;
}

bool calls_dice(const Syntax& syntax) {
    const Function* function = syntax.kind == Syntax::Kind::Call ? find_function(syntax.name) : nullptr;
    return (function && function->group == FunctionGroup::Dice) || std::ranges::any_of(syntax.operands, calls_dice);
}

}  // namespace

Assets assets_reached_from(const Assets& assets, std::span<const AssetKey> roots) {
    return reach_from(assets, roots, Learned::Counts);
}

bool comes_into_play(const Assets& assets, const AssetKey& subject, const std::string& scenario) {
    const AssetKey root{AssetKind::Scenario, scenario};
    return find_asset(reach_from(assets, {&root, 1}, Learned::DoesNotCount), subject) != nullptr;
}

std::vector<std::string> caller_names(const Asset& effect) {
    std::vector<std::string> names;
    for_each_mention(Cursor(effect, effect_shape()), [&](const Mention& mention) {
        const bool is_read = mention.kind == Referent::Caller && !mention.is_key;
        if (is_read && std::ranges::count(names, mention.name) == 0) names.push_back(mention.name);
    });
    return names;
}

bool counts_turns(const Assets& assets) {
    const auto counts = [&](const AssetsById::value_type& entry) {
        const Json& owner = entry.second.value->find("clock") ? *entry.second.value : *assets.settings.value;
        return owner["clock"].text() == word_for(Clock::Turns);
    };
    return std::ranges::any_of(assets[AssetKind::Effect], counts) ||
           std::ranges::any_of(assets[AssetKind::Skill], counts);
}

bool rolls_dice(const std::string& formula) {
    FormulaError ignored;
    const auto syntax = parse_formula(formula, ignored);
    return syntax && calls_dice(*syntax);
}

bool rolls_dice(const Assets& assets) {
    bool found = false;
    for_each_asset(assets, [&](const AssetKey& key, const Asset& asset) {
        walk(Cursor(asset, key.shape()), [&](const Cursor& place) {
            found = found || (place.field() && place.field()->key == "options");
            if (found || !place.field() || place.field()->type != FieldType::Formula) return;
            found = place.field()->key == "chance" || place.field()->key == "scatter" ||
                    (place.json().is_text() && rolls_dice(place.text()));
        });
    });
    return found;
}

}  // namespace spellbench
