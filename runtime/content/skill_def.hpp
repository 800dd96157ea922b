#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/content/basic_defs.hpp"

namespace spellbench {

/// Where an attribute's value stands in a capture of all of an actor's attributes. A hit's `damage` and `heal` read
/// their source from such a capture.
constexpr std::uint32_t full_capture_slot(AttributeId attribute, bool base) {
    return static_cast<std::uint32_t>(index_of(attribute)) * 2 + (base ? 1 : 0);
}

struct HitDef {
    Time at;
    Picking picking;
    Formula when{1};
    Formula travel;
    std::optional<AmountDef> damage, heal;
    std::vector<EffectId> effects;
    std::optional<Name> cue;
};

struct DashDef {
    Time at, duration;
    Number distance;
};

struct CostDef {
    AttributeId attribute = AttributeId::None;
    Formula amount;
};

struct SkillDef {
    std::string id;
    Symbol symbol{};  ///< Made from its kind and first id, so a rename leaves it. It names its dice stream.
    SkillKind kind = SkillKind::Spell;
    Tags tags, granted_tags;
    Formula duration, cooldown;
    std::uint32_t charges = 1;
    Formula time_scale{1};
    bool background = false;
    std::optional<Formula> level;
    std::vector<CostDef> cost;  ///< By attribute, so that the order of keys in a file changes nothing.
    std::optional<Number> range;
    Condition cast_if, interrupt_when;
    Formula when{1};
    TagFamilies cancels;
    std::vector<HitDef> hits;
    std::vector<DashDef> moves;
    std::string animation, fx;
    std::vector<std::string> former_ids;
};

}  // namespace spellbench
