#pragma once

#include <optional>

#include "runtime/content/compiler/asset_parts.hpp"
#include "runtime/content/compiler/lookup.hpp"

namespace spellbench {

/// What the formulas in an asset's description may read.
Scope description_scope(const Definitions& database, const AssetRef& asset);

/// Finds the numbers that the field words of one asset's descriptions stand for.
class FieldWordResolver {
public:
    FieldWordResolver(const Definitions& database, const AssetRef& asset, Lookup& lookup)
        : database_(database), asset_(asset), lookup_(lookup) {}

    /// Nothing, with an error, if the asset has no such number.
    std::optional<DescribedNumber> resolve(const FieldWord& word, std::vector<FormulaError>& errors);

private:
    // Each of these returns why there is no such number, or an empty text.
    std::string follow_effect(const WrittenName& name, DescribedNumber& number);
    std::string find_first_duration(DescribedNumber& number);
    std::string find_cost(const SkillDef& skill, const WrittenName& attribute, DescribedNumber& number);
    std::string find_value(EffectId effect, const WrittenName& name, DescribedNumber& number);
    std::string find_written(const AssetRef& owner, const FieldWord& word, DescribedNumber& number);

    const AppliedEffects& applied();

    const Definitions& database_;
    AssetRef asset_;
    Lookup& lookup_;
    std::optional<AppliedEffects> applied_;  ///< Found when first needed.
};

}  // namespace spellbench
