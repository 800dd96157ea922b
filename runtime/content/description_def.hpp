#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "runtime/assets/description_syntax.hpp"
#include "runtime/content/hit_def.hpp"

// Compiled names, icons and descriptions. Their pointers lead into the Definitions that hold them.
namespace spellbench {

/// A hit or a command within a skill or an effect. With neither, it stands for the asset itself.
struct AssetPart {
    const HitDef* hit = nullptr;
    const Command* command = nullptr;
    bool is_skills_hit = false;  ///< One of a skill's `hits` or nested in those, and not that of a `hit` command.
};

/// An effect, and what applies it.
struct AppliedEffect {
    EffectId effect = EffectId::None;
    AssetPart by;
};

/// What a field word stands for.
struct DescribedNumber {
    DescribedField field = DescribedField::Rank;
    /// The way from the described asset to the effect whose number it is. Empty for a number of its own.
    std::vector<AppliedEffect> path;
    AssetPart part;
    const Formula* written = nullptr;        ///< Null for the rank. For damage, the first part.
    std::shared_ptr<const Formula> value;    ///< For an effect's value, which `written` then points to.
    DamageTypeId type = DamageTypeId::None;  ///< Only the damage of this type counts.
    std::uint16_t node = 0;                  ///< Where the number goes in the placeholder's code.
};

struct PlaceholderDef {
    Formula formula;
    std::vector<DescribedNumber> numbers;
    NumberFormat format;
};

struct DescriptionDef {
    /// The plain text before each placeholder, and then that after the last. Empty if there is no description.
    std::vector<std::string> texts;
    std::vector<PlaceholderDef> placeholders;
};

/// An asset's words in one language. Either may be empty.
struct Wording {
    std::string name;
    DescriptionDef description;
};

struct AssetTexts {
    std::string icon;
    Wording original;
    std::map<std::string, Wording, std::less<>> translations;  ///< By language.
    std::string extra;                                         ///< As JSON.

    // Each falls back to the original.
    [[nodiscard]] const std::string& name(std::string_view language) const;
    [[nodiscard]] const DescriptionDef& description(std::string_view language) const;
};

/// Holds only the assets that have any text.
struct TextCatalogue {
    TextCatalogue() = default;
    /// A copy is empty, since its pointers would lead into the Definitions that were copied.
    TextCatalogue(const TextCatalogue& /*other*/) {}
    TextCatalogue& operator=(const TextCatalogue&) = delete;
    ~TextCatalogue() = default;

    std::map<std::string, AssetTexts, std::less<>> skills, effects, actors;
    std::vector<std::string> languages;  ///< Sorted.
};

}  // namespace spellbench
