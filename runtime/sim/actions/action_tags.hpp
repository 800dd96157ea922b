#pragma once

#include <span>

#include "runtime/content/definitions.hpp"

namespace spellbench::rules {

/// Where an action's tags come from.
struct ActionTags {
    SkillId skill = SkillId::None;
    EffectId effect = EffectId::None;
    DamageTypeId damage_type = DamageTypeId::None;
    /// True for a hit, an effect or a stage, which read attributes with the `only_for` modifiers that these tags meet.
    bool counts_only_for = false;
    const HitDef* hit = nullptr;
    std::span<const TagId> stage_tags;  ///< Those that its type's stages have added.
};

inline bool has_tag(const Definitions& content, const ActionTags& action, TagFamily family) {
    if (action.skill != SkillId::None && includes(content.skills[action.skill].tags, family)) return true;
    if (action.effect != EffectId::None && includes(content.effects[action.effect].tags, family)) return true;
    if (action.hit != nullptr && includes(action.hit->tags, family)) return true;
    return action.damage_type != DamageTypeId::None &&
           (includes(content.damage_types[action.damage_type].tags, family) || includes(action.stage_tags, family));
}

/// Whether the action's hit `ignores` that effect on its target.
inline bool ignores(const HitDef* hit, const EffectDef& effect) {
    return hit != nullptr && matches(effect, hit->ignores);
}

}  // namespace spellbench::rules
