#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/content/command_def.hpp"
#include "runtime/core/flags.hpp"

namespace spellbench {

/// One attribute value that a formula reads as captured, or `live`.
struct AttributeRead {
    Role role = Role::Source;  ///< Source or target.
    bool base = false;
    AttributeId attribute = AttributeId::None;
    friend bool operator==(const AttributeRead&, const AttributeRead&) = default;
};

struct ModifierDef {
    AttributeId attribute = AttributeId::None;
    ModifierOp op = ModifierOp::Add;
    bool per_stack = true;
    std::uint32_t group = 0;  ///< Equal for equal `group` names; 0 for none.
    Formula magnitude;
    Number multiplier = 1;
    std::uint32_t place = 0;  ///< Its index in the effect's `modifiers`.
    bool reads_stacks = false;
    std::vector<AttributeRead> live_reads;  ///< Held modifiers only; without repeats.
};

struct ShieldDef {
    Formula amount;
    Condition if_tags;
};

struct StackingDef {
    StackBy by = StackBy::Target;
    Formula limit;  ///< `limits::stacks` if the file gives none.
    StackDuration duration = StackDuration::Refresh;
    std::optional<Formula> max_duration;
    StackPeriod period = StackPeriod::Keep;
    StackExpiry expiry = StackExpiry::All;
    StackOverflow overflow = StackOverflow::Refresh;
    bool tick_on_stack = false;
};

struct ReactionDef {
    ActionPoint on = ActionPoint::AfterDeath;
    Condition if_tags;
    Formula when{1};
    Formula cooldown;
    bool chain = false;
    Commands then;
};

/// What an effect has at all, so that a step can pass over all the rest with one test.
enum class Trait : std::uint8_t {
    Conditions,  ///< `active_while`, `remove_when` or `remove_unless`.
    Immunity,
    Shield,
    BlocksSkills,
    GrantsSkills,
    Untargetable,
    Taunts,
    BlocksMovement,
    Responds,        ///< Any of the seven above, or reactions: other actions must consult its instances.
    HasApplyChecks,  ///< Conditions, `apply_if` or a `chance`: it may be refused on its own account.
    RemovalHooks,    ///< `on_expire`, `on_dispel` or `on_remove`.
    LiveSource,      ///< A held magnitude reads its source `live`.
    LiveTarget,
    Extras,       ///< An instance must remember a shield, a duration, its last tick or stopped clocks.
    KeepsOrigin,  ///< It deals damage, heals or runs commands, so an instance remembers the skill that it came from.
    KeepsAim,     ///< Its hooks may read the aim, or pass it on.
    KeepsTies,    ///< An instance remembers its cast, and what it ends with.
    MayBeParent,  ///< It runs commands, in content where something ends with its parent.
    Aura,
    RoundedPeriod,  ///< It expires, and its period may have been rounded.
    Memory,         ///< An instance must remember any of the above, captures, caller values or reactions' cooldowns.
    FixedTicks,     ///< A tick does nothing but execute modifiers whose magnitudes are numbers.
    Count,
};
using Traits = Flags<Trait, index_of(Trait::Count)>;

/// A period that uses its fifth or sixth decimal place, such as 0.666667, is taken to have been rounded.
constexpr bool looks_rounded(Time period) { return period.millionths() % 100 != 0; }

struct EffectDef {
    std::string id;
    Symbol symbol{};  ///< Made from its kind and first id, so a rename leaves it. It names its dice stream.
    Traits traits;
    Flags<ActionPoint> reacts_to;
    DurationPolicy policy = DurationPolicy::Instant;
    Formula duration;
    Number duration_multiplier = 1;
    std::optional<Formula> period;
    bool execute_immediately = false;
    Resume resume = Resume::Keep;
    Formula chance{1};

    std::vector<ModifierDef> executed;  ///< On the base, by an instant effect or a tick.
    std::vector<ModifierDef> held;
    std::optional<AmountDef> damage, heal;
    std::optional<ShieldDef> shield;
    std::optional<StackingDef> stacking;
    std::optional<Untargetable> untargetable;
    EndsWith ends_with = EndsWith::Nothing;
    std::optional<std::uint32_t> aura;  ///< A place in the catalogue's `hits`.

    /// What its own formulas, not those of hooks and reactions, read as captured. A node's `slot` is a place here.
    std::vector<AttributeRead> captures;
    /// Every `caller.name` that it reads, hooks and reactions included, sorted. A node's `slot` is a place here.
    std::vector<std::string> callers;

    Tags tags, granted_tags;
    std::vector<SkillId> granted_skills;
    TagFamilies blocks_skills, remove_effects_with_tags, immune_to;
    Condition apply_if, active_while, remove_when, remove_unless;

    Commands on_apply, on_tick, on_expire, on_dispel, on_remove, on_overflow;
    std::vector<ReactionDef> reactions;
    std::vector<std::string> former_ids;

    [[nodiscard]] bool lasts() const { return policy != DurationPolicy::Instant; }
};

}  // namespace spellbench
