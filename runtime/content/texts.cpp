#include "runtime/content/texts.hpp"

namespace spellbench {
namespace {

std::string_view id_of_asset(const Definitions& database, const AssetRef& asset) {
    if (asset.skill != SkillId::None) return database.name_of(asset.skill);
    if (asset.effect != EffectId::None) return database.name_of(asset.effect);
    const ActorDef* actor = database.actor(asset.actor);
    return actor ? std::string_view(actor->id.text) : std::string_view();
}

}  // namespace

const std::string& AssetTexts::name(std::string_view language) const {
    const auto found = translations.find(language);
    return found == translations.end() || found->second.name.empty() ? original.name : found->second.name;
}

const DescriptionDef& AssetTexts::description(std::string_view language) const {
    const auto found = translations.find(language);
    const bool is_translated = found != translations.end() && !found->second.description.texts.empty();
    return is_translated ? found->second.description : original.description;
}

const AssetTexts* texts_of(const Definitions& database, const AssetRef& asset) {
    const auto& of_kind = asset.skill != SkillId::None     ? database.texts.skills
                          : asset.effect != EffectId::None ? database.texts.effects
                                                           : database.texts.actors;
    const auto found = of_kind.find(id_of_asset(database, asset));
    return found == of_kind.end() ? nullptr : &found->second;
}

AssetRef asset_ref(const Database& database, AssetKind kind, std::string_view id) {
    if (kind == AssetKind::Skill) return {.skill = database.skill(id)};
    return kind == AssetKind::Effect ? AssetRef{.effect = database.effect(id)} : AssetRef{.actor = id};
}

std::string_view Database::display_name(const AssetRef& asset, std::string_view language) const {
    const AssetTexts* texts = texts_of(definitions_of(*this), asset);
    return texts && !texts->name(language).empty() ? texts->name(language) : id_of_asset(definitions_of(*this), asset);
}

std::string_view Database::icon(const AssetRef& asset) const {
    const AssetTexts* texts = texts_of(definitions_of(*this), asset);
    return texts ? std::string_view(texts->icon) : std::string_view();
}

std::string_view Database::extra(const AssetRef& asset) const {
    const AssetTexts* texts = texts_of(definitions_of(*this), asset);
    return texts ? std::string_view(texts->extra) : std::string_view();
}

std::vector<std::string_view> Database::languages() const {
    const std::vector<std::string>& languages = definitions_of(*this).texts.languages;
    return {languages.begin(), languages.end()};
}

}  // namespace spellbench
