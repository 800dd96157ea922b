#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace spellbench {

/// An enum's words as files and traces spell them, in the enum's order. Field tables list these as their choices, so
/// the position of a choice is the enum's value.
template <class Enum>
inline constexpr std::array<std::string_view, 0> words_of{};

template <class Enum>
constexpr std::string_view word_for(Enum value) {
    return words_of<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_word(std::string_view word) {
    for (std::size_t i = 0; i < words_of<Enum>.size(); ++i) {
        if (words_of<Enum>[i] == word) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <std::size_t Count>
constexpr auto word_list(const std::string_view (&words)[Count]) {
    return std::to_array(words);
}

/// Never defined: the compiler names it when a table's rows are not in the order of their enum.
void rows_must_follow_their_enum();

/// The words of a table that has one row for each value of an enum.
template <class Row, std::size_t Count, class Enum>
consteval auto words_in(const std::array<Row, Count>& rows, Enum Row::* value) {
    std::array<std::string_view, Count> words;
    for (std::size_t i = 0; i < Count; ++i) {
        if (static_cast<std::size_t>(rows[i].*value) != i) rows_must_follow_their_enum();
        words[i] = rows[i].word;
    }
    return words;
}

enum class OnMaxChange : std::uint8_t { Clamp, KeepRatio, Grant };
template <>
inline constexpr auto words_of<OnMaxChange> = word_list({"clamp", "keep_ratio", "grant"});

enum class DurationPolicy : std::uint8_t { Instant, HasDuration, Infinite };
template <>
inline constexpr auto words_of<DurationPolicy> = word_list({"instant", "has_duration", "infinite"});

enum class ModifierOp : std::uint8_t { Add, Percent, Multiply, AddFinal, Override };
template <>
inline constexpr auto words_of<ModifierOp> = word_list({"add", "percent", "multiply", "add_final", "override"});

enum class Resume : std::uint8_t { Keep, Restart, Tick, Freeze };
template <>
inline constexpr auto words_of<Resume> = word_list({"keep", "restart", "tick", "freeze"});

enum class StackBy : std::uint8_t { Target, Source };
template <>
inline constexpr auto words_of<StackBy> = word_list({"target", "source"});

enum class StackDuration : std::uint8_t { Refresh, Replace, Keep, Extend };
template <>
inline constexpr auto words_of<StackDuration> = word_list({"refresh", "replace", "keep", "extend"});

enum class StackPeriod : std::uint8_t { Keep, Restart };
template <>
inline constexpr auto words_of<StackPeriod> = word_list({"keep", "restart"});

enum class StackExpiry : std::uint8_t { All, One };
template <>
inline constexpr auto words_of<StackExpiry> = word_list({"all", "one"});

enum class StackOverflow : std::uint8_t { Refresh, Refuse, Clear };
template <>
inline constexpr auto words_of<StackOverflow> = word_list({"refresh", "refuse", "clear"});

enum class SkillKind : std::uint8_t { Spell, Attack };
template <>
inline constexpr auto words_of<SkillKind> = word_list({"spell", "attack"});

enum class Targets : std::uint8_t { Target, Self, Enemies, Allies, Others };
template <>
inline constexpr auto words_of<Targets> = word_list({"target", "self", "enemies", "allies", "others"});

enum class AreaCentre : std::uint8_t { Caster, Target };
template <>
inline constexpr auto words_of<AreaCentre> = word_list({"caster", "target"});

enum class Interpolation : std::uint8_t { Linear, Step, Cubic };
template <>
inline constexpr auto words_of<Interpolation> = word_list({"linear", "step", "cubic"});

enum class RotationTarget : std::uint8_t { Enemy, Self, WeakestAlly };
template <>
inline constexpr auto words_of<RotationTarget> = word_list({"enemy", "self", "weakest_ally"});

enum class ActionPoint : std::uint8_t {
    BeforeCauseDamage,
    BeforeReceiveDamage,
    AfterCauseDamage,
    AfterReceiveDamage,
    BeforeGiveCure,
    BeforeReceiveCure,
    AfterGiveCure,
    AfterReceiveCure,
    AssignEffect,
    ReceiveEffect,
    AfterGiveStatus,
    AfterReceiveStatus,
    BeforeGiveAttack,
    BeforeReceiveAttack,
    AfterGiveAttack,
    AfterReceiveAttack,
    BeforeGiveAttackEffect,
    BeforeReceiveAttackEffect,
    AfterGiveAttackEffect,
    AfterReceiveAttackEffect,
    BeforeSpell,
    AfterSpell,
    BeforeJumpTo,
    AfterJumpTo,
    AfterKill,
    AfterDeath
};
template <>
inline constexpr auto words_of<ActionPoint> = word_list({"before_cause_damage",
                                                         "before_receive_damage",
                                                         "after_cause_damage",
                                                         "after_receive_damage",
                                                         "before_give_cure",
                                                         "before_receive_cure",
                                                         "after_give_cure",
                                                         "after_receive_cure",
                                                         "assign_effect",
                                                         "receive_effect",
                                                         "after_give_status",
                                                         "after_receive_status",
                                                         "before_give_attack",
                                                         "before_receive_attack",
                                                         "after_give_attack",
                                                         "after_receive_attack",
                                                         "before_give_attack_effect",
                                                         "before_receive_attack_effect",
                                                         "after_give_attack_effect",
                                                         "after_receive_attack_effect",
                                                         "before_spell",
                                                         "after_spell",
                                                         "before_jump_to",
                                                         "after_jump_to",
                                                         "after_kill",
                                                         "after_death"});

/// Whether a reaction to this point may block the action.
constexpr bool can_block(ActionPoint point) { return word_for(point).starts_with("before_"); }

/// Whether a reaction to this point may change the amount.
constexpr bool can_set_amount(ActionPoint point) {
    return point == ActionPoint::BeforeCauseDamage || point == ActionPoint::BeforeReceiveDamage ||
           point == ActionPoint::BeforeGiveCure || point == ActionPoint::BeforeReceiveCure;
}

}  // namespace spellbench
