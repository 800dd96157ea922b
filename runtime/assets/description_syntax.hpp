#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/vocabulary.hpp"
#include "runtime/formula/syntax.hpp"

// A description as written, before any name is looked up. Every span and column counts bytes of the whole description.
namespace spellbench {

inline constexpr std::size_t description_bytes = 16'384;

/// The numbers of a skill or an effect that a description can name by a word.
// clang-format off
enum class DescribedField : std::uint8_t {
    Rank, Duration, Damage, Heal,
    // Only of a skill.
    Cooldown, SharedCooldown, Cost, Charges, Range, TimeScale, Radius, MaxTargets, Repeat, Projectiles, Pierce, Jumps,
    Summons, Lifetime, EffectDuration,
    // Only of an effect.
    Period, Shield,
    Value,  ///< Only after an effect's id. Alone, `value.NAME` is a word of formulas.
};
template <>
inline constexpr auto words_of<DescribedField> = word_list({
    "rank", "duration", "damage", "heal",
    "cooldown", "shared_cooldown", "cost", "charges", "range", "time_scale", "radius", "max_targets", "repeat",
    "projectiles", "pierce", "jumps", "summons", "lifetime", "effect_duration",
    "period", "shield", "value"});
// clang-format on

struct WrittenName {
    std::string text;  ///< Empty if it is not written.
    TextSpan span;     ///< Without quotes.
};

/// `cooldown`, `cost.mana`, `burn.duration`, `burn.value.slow`
struct FieldWord {
    WrittenName effect;
    DescribedField field = DescribedField::Rank;
    WrittenName detail;  ///< A cost's attribute, a damage type, or a value's name.
    TextSpan span;       ///< All of it.
};

struct NumberFormat {
    bool is_percentage = false;
    std::optional<int> places;  ///< Without it, as many as the number has.
};

/// What stands between `{` and `}`.
struct Placeholder {
    std::uint16_t begin = 0;  ///< Where `formula` starts.
    /// Each field word is replaced by a `1` and spaces, so that it is an ordinary formula with the same columns.
    std::string formula;
    std::vector<FieldWord> words;
    NumberFormat format;
};

struct DescriptionSyntax {
    /// The plain text before each placeholder, and then that after the last.
    std::vector<std::string> texts;
    std::vector<Placeholder> placeholders;
    /// In braces and formats. The formulas are not parsed.
    std::vector<FormulaError> errors;
};

/// A description with mistakes still gives its placeholders, so that a rename misses none.
DescriptionSyntax parse_description(std::string_view text);

/// Whether an effect's id must be in quotes before a field word: `'1001'.duration`, `'cost'.duration`.
bool needs_quotes_in_description(std::string_view effect);

}  // namespace spellbench
