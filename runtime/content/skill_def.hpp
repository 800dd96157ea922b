#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/content/basic_defs.hpp"
#include "runtime/content/effect_def.hpp"
#include "runtime/content/hit_def.hpp"
#include "runtime/content/own_numbers.hpp"

namespace spellbench {

struct DashDef {
    Time at;
    Formula duration;
    std::optional<Formula> speed, distance;
    std::optional<PlaceDef> to;
};

struct CostDef {
    AttributeId attribute = AttributeId::None;
    Formula amount;
};

struct SharedCooldownDef {
    Name group;
    Formula time;
};

struct RecastDef {
    SkillId skill = SkillId::None;
    Formula window, times;
};

struct SkillDef {
    std::string id;
    Symbol symbol{};  ///< Made from its kind and first id, so a rename leaves it. It names its dice stream.
    SkillKind kind = SkillKind::Spell;
    AimKind aim = AimKind::Actor;
    Tags tags, granted_tags;
    Formula duration, cooldown;
    Formula charges{1};
    Formula time_scale{1};
    bool background = false;
    std::optional<Formula> level;
    std::vector<CostDef> cost;  ///< By attribute, so that the order of keys in a file changes nothing.
    std::optional<Formula> range;
    Condition cast_if, interrupt_when;
    Formula when{1};
    TagFamilies cancels;
    std::vector<std::uint32_t> hits;  ///< Places in the catalogue.
    std::vector<DashDef> moves;
    Commands on_cast, on_end, on_interrupt;

    OwnNumbers own;
    bool has_rank_list = false;
    Clock clock = Clock::Seconds;
    CastMoment pay_at = CastMoment::Start, cooldown_from = CastMoment::Start;
    std::optional<Formula> ignore_cooldown_if, max_hold;
    std::vector<SharedCooldownDef> shared_cooldowns;  ///< Its own, and those that the settings give it.
    bool has_own_shared_cooldown = false;
    std::optional<RecastDef> recast;
    std::vector<EffectId> passive;
    std::vector<AttributeRead> time_scale_follows;  ///< What its `time_scale` reads `live`.
    bool follows_its_target = false;                ///< Some of that is its target's.
    // Summed up from its hits and dashes.
    bool needs_target = false, aims_at_dead = false, remembers_picks = false, has_repeats = false;
    std::string animation, fx;
    std::vector<std::string> former_ids;

    [[nodiscard]] bool needs_locals() const { return !own.data.empty() || max_hold; }
};

}  // namespace spellbench
