#include "runtime/content/warnings/reach.hpp"

#include <set>

#include "runtime/assets/mentions.hpp"

namespace spellbench {

std::vector<Cursor> Reach::from(const Cursor& root) {
    std::vector<Cursor> reached{root};
    std::set<const Asset*> seen{&root.asset()};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Cursor& next : named_by(reached[i])) {
            if (seen.insert(&next.asset()).second) reached.push_back(next);
        }
    }
    return reached;
}

const std::vector<Cursor>& Reach::named_by(const Cursor& asset) {
    const auto [entry, is_new] = named_.try_emplace(&asset.asset());
    std::vector<Cursor>& named = entry->second;
    if (!is_new) return named;
    for_each_mention(asset, [&](const Mention& mention) {
        const auto kind = asset_kind_of(mention.kind);
        if (!kind || mention.span || (mention.place.field() && mention.place.field()->key == "based_on")) return;
        if (const auto other = survey_.asset(*kind, mention.name)) named.push_back(*other);
    });
    return named;
}

}  // namespace spellbench
