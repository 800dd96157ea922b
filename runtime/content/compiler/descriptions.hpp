#pragma once

#include "runtime/content/compiler/field_words.hpp"

namespace spellbench {

/// Compiles one asset's descriptions, in any language.
class DescriptionReader {
public:
    DescriptionReader(const Definitions& database, const AssetRef& asset, Lookup& lookup)
        : database_(database), asset_(asset), lookup_(lookup), words_(database, asset, lookup) {}

    /// The errors' columns count bytes of `text`.
    DescriptionDef read(std::string_view text, std::vector<FormulaError>& errors);

private:
    PlaceholderDef read_placeholder(const Placeholder& placeholder, std::vector<FormulaError>& errors);
    /// Finds `burn.durration`, which as a formula would be blamed for naming an unknown actor.
    [[nodiscard]] std::optional<FormulaError> misspelt_effect_word(const Placeholder& placeholder) const;

    const Definitions& database_;
    AssetRef asset_;
    Lookup& lookup_;
    FieldWordResolver words_;
};

}  // namespace spellbench
