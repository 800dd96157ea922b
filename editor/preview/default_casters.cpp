#include "editor/preview/default_casters.hpp"

#include "runtime/assets/based_on.hpp"

namespace spellbench {

DefaultCasters::DefaultCasters(const Assets& written) : actors_(written[AssetKind::Actor]) {
    const FlatAssets flat(written);
    const Assets& assets = flat.assets();
    const auto own_effects = [&](const Json& holder, const std::string& actor) {
        for (const Json& effect : holder["effects"].items())
            owners_.try_emplace({AssetKind::Effect, effect.text()}, actor);
    };
    const auto own_skill = [&](const Json& name, const std::string& actor) {
        const AssetKey key{AssetKind::Skill, name.text()};
        const Asset* skill = find_asset(assets, key);
        if (!skill || !owners_.try_emplace(key, actor).second) return;
        for (const Json& hit : (*skill->value)["hits"].items()) own_effects(hit, actor);
        for (const Json& effect : (*skill->value)["passive"].items())
            owners_.try_emplace({AssetKind::Effect, effect.text()}, actor);
    };
    for (const auto& [id, actor] : assets[AssetKind::Actor]) {
        own_effects(*actor.value, id);
        for (const Json& skill : (*actor.value)["skills"].items()) own_skill(skill, id);
        for (const Json& entry : (*actor.value)["rotation"].items()) own_skill(entry["skill"], id);
    }
}

Caster DefaultCasters::caster_of(const AssetKey& subject, const PreviewSettings& settings) const {
    const auto found = owners_.find(subject);
    Caster owner = found == owners_.end() ? Caster{} : Caster{found->second, true};
    if (settings.caster && *settings.caster != owner.actor)
        return {actors_.contains(*settings.caster) ? *settings.caster : std::string()};
    if (settings.caster || owner.is_owner || actors_.empty()) return owner;
    return {actors_.begin()->first};
}

}  // namespace spellbench
