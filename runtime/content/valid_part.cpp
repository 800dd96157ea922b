#include "runtime/content/valid_part.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/assets/mentions.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

using AssetName = std::pair<AssetKind, std::string>;

/// The assets in which the errors lie. Nothing if one lies elsewhere, and so in the settings.
std::optional<std::set<AssetName>> assets_with_errors(const Assets& assets, const Problems& problems) {
    std::map<std::pair<std::string_view, std::string_view>, AssetName> by_place;
    for (const AssetKind kind : asset_kinds) {
        for (const auto& [id, asset] : assets[kind]) by_place[{asset.file, asset.pointer}] = {kind, id};
    }
    std::set<AssetName> broken;
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::Error) continue;
        std::string_view pointer = problem.where.pointer;
        while (!by_place.contains({problem.where.file, pointer})) {
            if (pointer.empty()) return std::nullopt;
            pointer = parent_pointer(pointer);
        }
        broken.insert(by_place[{problem.where.file, pointer}]);
    }
    return broken;
}

std::multimap<AssetName, AssetName> users_by_asset(const Assets& assets) {
    std::multimap<AssetName, AssetName> users;
    for (const AssetKind kind : asset_kinds) {
        for (const auto& entry : assets[kind]) {
            for_each_mention(Cursor(entry.second, shape_of(kind)), [&](const Mention& mention) {
                if (const auto used = asset_kind_of(mention.kind)) {
                    users.emplace(AssetName{*used, mention.name}, AssetName{kind, entry.first});
                }
            });
        }
    }
    return users;
}

void leave_out(const std::set<AssetName>& broken, Assets& assets, std::vector<std::string>& left_out) {
    const auto users = users_by_asset(assets);
    std::vector<AssetName> open(broken.begin(), broken.end());
    while (!open.empty()) {
        const AssetName name = std::move(open.back());
        open.pop_back();
        if (assets[name.first].erase(name.second) == 0) continue;
        left_out.push_back(child_pointer(child_pointer("", word_for(name.first)), name.second));
        for (auto [user, end] = users.equal_range(name); user != end; ++user) open.push_back(user->second);
    }
}

}  // namespace

bool drop_texts(Assets& assets) {
    bool had_any = !assets[AssetKind::Language].empty();
    assets[AssetKind::Language].clear();
    for (const AssetKind kind : described_kinds) {
        for (auto& [id, asset] : assets[kind]) {
            if (!asset.value->find("description") && !asset.value->find("icon")) continue;
            Json value = *asset.value;
            value.erase("description");
            value.erase("icon");
            asset.value = std::make_shared<const Json>(std::move(value));
            had_any = true;
        }
    }
    return had_any;
}

ValidPart compile_valid_part(const Assets& assets, Problems& problems) {
    Problems latest;
    ValidPart part{compile(assets, latest)};
    problems.insert(problems.end(), latest.begin(), latest.end());
    if (part.database) return part;

    Assets rest = assets;
    if (drop_texts(rest)) {
        latest.clear();
        part.database = compile(rest, latest);
    }
    // A further round is rare: a scenario may name an actor that an asset now left out would have spawned.
    while (!part.database) {
        const auto broken = assets_with_errors(rest, latest);
        if (!broken || broken->empty()) return {};
        leave_out(*broken, rest, part.left_out);
        latest.clear();
        part.database = compile(rest, latest);
    }
    std::ranges::sort(part.left_out);
    return part;
}

}  // namespace spellbench
