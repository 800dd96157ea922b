#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/asset_key.hpp"

// The translations of names and descriptions, and whether they are up to date.
namespace spellbench {

inline constexpr std::array<std::string_view, 2> translated_fields{"name", "description"};

enum class TranslationState : std::uint8_t {
    Current,
    Missing,
    Outdated,  ///< The original has changed since it was translated.
};

/// One name or description in one language. The views are into the assets.
struct TranslatedText {
    AssetKey asset;
    std::string_view field;  ///< One of `translated_fields`.
    std::string_view original, translation;
    /// The original when it was translated. Empty if that is unknown, as in a file that was written by hand.
    std::string_view translated_from;

    [[nodiscard]] TranslationState state() const;
};

/// `/texts/de/skills/fireball`
std::string translation_pointer(std::string_view language, const AssetKey& asset);
/// `original_name`: the key under which a translation keeps what it was translated from.
std::string original_key(std::string_view field);

TranslatedText translated_text(const Assets& assets, std::string_view language, const AssetKey& asset,
                               std::string_view field);
/// All that has an original or a translation, by kind and id. The language need not exist yet.
std::vector<TranslatedText> translated_texts(const Assets& assets, std::string_view language);

/// Returns an asset's translations with that of `field` set or, if `translation` is empty, taken out.
Json with_translation(Json entry, std::string_view field, std::string_view translation, std::string_view original);

/// The languages that have translations of the asset.
std::vector<AssetKey> languages_translating(const Assets& assets, const AssetKey& asset);

}  // namespace spellbench
