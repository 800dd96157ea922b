#include "editor/project/translations.hpp"

#include "runtime/core/text.hpp"

namespace spellbench {

TranslationState TranslatedText::state() const {
    if (translation.empty()) return original.empty() ? TranslationState::Current : TranslationState::Missing;
    const bool has_changed = !translated_from.empty() && translated_from != original;
    return has_changed ? TranslationState::Outdated : TranslationState::Current;
}

std::string translation_pointer(std::string_view language, const AssetKey& asset) {
    return AssetKey{AssetKind::Language, std::string(language)}.pointer() + asset.pointer();
}

std::string original_key(std::string_view field) { return concat("original_", field); }

namespace {

TranslatedText text_in(const Json& entry, const AssetKey& key, const Json& asset, std::string_view field) {
    return {key, field, asset[field].text(), entry[field].text(), entry[original_key(field)].text()};
}

const Json& or_null(const Json* value) {
    static const Json null;
    return value ? *value : null;
}

}  // namespace

TranslatedText translated_text(const Assets& assets, std::string_view language, const AssetKey& asset,
                               std::string_view field) {
    return text_in(or_null(find_value(assets, translation_pointer(language, asset))), asset,
                   or_null(find_value(assets, asset.pointer())), field);
}

std::vector<TranslatedText> translated_texts(const Assets& assets, std::string_view language) {
    const Json& file = or_null(find_value(assets, AssetKey{AssetKind::Language, std::string(language)}.pointer()));
    std::vector<TranslatedText> texts;
    for (const AssetKind kind : described_kinds) {
        std::map<std::string_view, const Json*> entries;
        for (const auto& [id, entry] : file[word_for(kind)].members()) entries[id] = &entry;
        for (const auto& [id, asset] : assets[kind]) {
            for (const std::string_view field : translated_fields) {
                TranslatedText text = text_in(or_null(entries[id]), {kind, id}, *asset.value, field);
                if (!text.original.empty() || !text.translation.empty()) texts.push_back(std::move(text));
            }
        }
    }
    return texts;
}

Json with_translation(Json entry, std::string_view field, std::string_view translation, std::string_view original) {
    if (!entry.is_object()) entry = Json::object();
    entry.erase(field);
    entry.erase(original_key(field));
    if (translation.empty()) return entry;
    entry.set(field, translation);
    if (!original.empty()) entry.set(original_key(field), original);
    return entry;
}

std::vector<AssetKey> languages_translating(const Assets& assets, const AssetKey& asset) {
    std::vector<AssetKey> languages;
    for (const auto& [id, language] : assets[AssetKind::Language]) {
        if (asset.kind && (*language.value)[word_for(*asset.kind)].find(asset.id))
            languages.push_back({AssetKind::Language, id});
    }
    return languages;
}

}  // namespace spellbench
