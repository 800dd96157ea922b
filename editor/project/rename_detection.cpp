#include "editor/project/rename_detection.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "editor/project/former_ids.hpp"
#include "editor/project/references.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

using ValuesByName = std::map<std::string, Json>;

/// The declarations of one kind that `assets` has and `other` lacks.
ValuesByName declared_only_in(const Assets& assets, const Assets& other, Referent kind) {
    ValuesByName found;
    if (const auto asset_kind = asset_kind_of(kind)) {
        for (const auto& [id, asset] : assets[*asset_kind]) {
            if (!other[*asset_kind].contains(id)) found[id] = canonical(*asset.value, AssetKey{asset_kind}.shape());
        }
    } else if (assets.settings.value != other.settings.value) {
        const Json settings = canonical(*assets.settings.value, AssetKey{}.shape());
        for (const auto& [id, value] : settings[bundle_key(kind)].members()) found[id] = value;
        for (const JsonMember& entry : (*other.settings.value)[bundle_key(kind)].members()) found.erase(entry.key);
    }
    return found;
}

/// What a rename leaves alike. Renaming a tag keeps the number of its descendants too.
std::string content_apart_from_name(Referent kind, const ValuesByName& all, const ValuesByName::value_type& entry) {
    const Json value = without_former_ids(entry.second);
    if (kind != Referent::Tag) return to_text(value);
    const auto descendants = std::distance(all.lower_bound(entry.first + '.'), all.lower_bound(entry.first + '/'));
    return to_text(value) + std::to_string(descendants);
}

void pair_names(Referent kind, ValuesByName gone, ValuesByName added, std::vector<Renaming>& renamings) {
    std::erase_if(added, [&](const auto& entry) {
        return std::ranges::any_of(entry.second["former_ids"].items() | std::views::reverse, [&](const Json& former) {
            if (gone.erase(former.text()) == 0) return false;
            renamings.push_back({kind, former.text(), entry.first});
            return true;
        });
    });
    std::map<std::string, std::pair<std::vector<std::string>, std::vector<std::string>>> by_content;
    for (const auto& entry : gone) by_content[content_apart_from_name(kind, gone, entry)].first.push_back(entry.first);
    for (const auto& entry : added)
        by_content[content_apart_from_name(kind, added, entry)].second.push_back(entry.first);
    std::map<std::string, std::string> pairs;
    for (const auto& [content, names] : by_content) {
        if (names.first.size() == 1 && names.second.size() == 1) pairs[names.first[0]] = names.second[0];
    }
    // A tag takes its descendants along, and they sort right after it.
    std::string_view last;
    for (const auto& [id, new_id] : pairs) {
        if (!last.empty() && is_named_by(kind, id, last)) continue;
        renamings.push_back({kind, id, new_id});
        last = id;
    }
}

void pair_actors(const AssetKey& scenario, const Json& before, const Json& after, std::vector<Renaming>& renamings) {
    const auto actors_in = [&](const Json& value) {
        ValuesByName actors;
        const Json tidy = canonical(value, scenario.shape());
        for (const Json& actor : tidy["actors"].items()) {
            Json& rest = actors[actor["id"].text()] = actor;
            rest.erase("id");
        }
        return actors;
    };
    ValuesByName gone = actors_in(before), added = actors_in(after);
    std::set<std::string> kept;
    for (const auto& [id, actor] : gone) {
        if (added.erase(id) > 0) kept.insert(id);
    }
    for (const std::string& id : kept) gone.erase(id);
    std::vector<Renaming> found;
    pair_names(Referent::Participant, std::move(gone), std::move(added), found);
    for (const Renaming& each : found) renamings.push_back({each.kind, each.id, each.new_id, scenario.pointer(), kept});
}

}  // namespace

std::vector<Renaming> detect_renamings(const Assets& before, const Assets& after) {
    std::vector<Renaming> renamings;
    for (std::size_t i = 0; i < words_of<Referent>.size(); ++i) {
        const auto kind = static_cast<Referent>(i);
        if (is_project_wide(kind))
            pair_names(kind, declared_only_in(before, after, kind), declared_only_in(after, before, kind), renamings);
    }
    for (const auto& [id, old] : before[AssetKind::Scenario]) {
        const AssetKey key{AssetKind::Scenario, id};
        const Asset* now = find_asset(after, key);
        if (now && now->value != old.value) pair_actors(key, *old.value, *now->value, renamings);
    }
    return renamings;
}

}  // namespace spellbench
