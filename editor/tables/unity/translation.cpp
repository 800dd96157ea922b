#include "editor/tables/unity/translation.hpp"

#include "editor/project/disk/files.hpp"
#include "editor/tables/unity/unity.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace unity {

std::vector<const UnityAsset*> Translation::all(AssetRole role) const {
    std::vector<const UnityAsset*> found;
    for (const UnityAsset& asset : library.assets()) {
        if (asset.role == role) found.push_back(&asset);
    }
    return found;
}

std::map<const UnityAsset*, std::string> Translation::ids_for(AssetRole role, AssetKind kind, FreshIds& fresh) const {
    std::multimap<std::string, std::string> earlier;
    for (const auto& [id, asset] : project[kind]) {
        const std::string& guid = (*asset.value)["extra"]["guid"].text();
        if (guid.empty()) continue;
        earlier.emplace(guid, id);
        fresh.reserve(id);
    }
    std::map<std::string, int> namesakes;
    for (const UnityAsset* asset : all(role)) ++namesakes[asset->name];
    std::map<const UnityAsset*, std::string> ids;
    for (const UnityAsset* asset : all(role)) {
        if (const auto known = earlier.lower_bound(asset->guid);
            known != earlier.end() && known->first == asset->guid) {
            ids[asset] = earlier.extract(known).mapped();
            continue;
        }
        const std::string folder = path_text(path_from_text(asset->file).parent_path().filename());
        ids[asset] = fresh.take(namesakes[asset->name] > 1 ? concat(folder, ' ', asset->name) : asset->name);
    }
    return ids;
}

void Translation::add(const UnityAsset& from, AssetKey key, Json fields) {
    fields.set("name", from.name);
    if (!from.guid.empty()) fields.set("extra", Json::object({{"guid", from.guid}}));
    incoming.update(project, std::move(key), fields, from.place());
}

}  // namespace unity

Incoming read_unity(const Source& source, const Assets& project) {
    Incoming incoming{.log = {project, "unity"}};
    const unity::Library library(source, incoming.problems);
    unity::Translation translation{project, library, incoming};
    for (const unity::UnityAsset* asset : translation.all(unity::AssetRole::Unknown)) {
        incoming.problems.push_back(
            asset->place().warning("it is left out: it is no effect, tag, attribute or magnitude of a known dialect"));
    }
    translate_tags(translation);
    translate_attributes(translation);
    translate_magnitudes(translation);
    const std::size_t before_effects = incoming.assets.size();
    translate_effects(translation);
    if (incoming.assets.size() == before_effects && !has_errors(incoming.problems)) {
        incoming.problems.push_back(source.place().error(
            "there is no effect here that can be imported; name a folder that holds the effects, all that they refer "
            "to, and the .meta files"));
    }
    incoming.update(project, {},
                    Json::object({{"tags", translation.new_tags}, {"attributes", translation.new_attributes}}),
                    source.place());
    return incoming;
}

}  // namespace spellbench::tables
