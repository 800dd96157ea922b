#include "runtime/content/compiler/asset_parts.hpp"

#include <algorithm>

namespace spellbench {
namespace {

class PartLister {
public:
    explicit PartLister(const Catalogue& catalogue) : catalogue_(catalogue) {}

    void add_hit(std::uint32_t entry, bool is_skills_hit) {
        const HitDef& hit = catalogue_.hits[entry];
        parts.push_back({.hit = &hit, .is_skills_hit = is_skills_hit});
        add_commands(hit.on_hit);
        if (const auto* zone = std::get_if<ZoneDef>(&hit.delivery)) add_commands(zone->on_leave);
        for (const std::uint32_t nested : hit.carries) add_hit(nested, is_skills_hit);
        for (const std::uint32_t nested : hit.ends_in) add_hit(nested, is_skills_hit);
    }

    void add_commands(const Commands& commands) {
        for (const Command& command : commands) {
            parts.push_back({.command = &command});
            if (command.verb == Verb::Hit) add_hit(command.entry, false);
            for (const Option& option : command.options) add_commands(option.then);
            if (command.verb == Verb::Move) add_commands(catalogue_.moves[command.entry].then);
        }
    }

    std::vector<AssetPart> parts;

private:
    const Catalogue& catalogue_;
};

}  // namespace

std::vector<AssetPart> parts_of(const Definitions& database, const AssetRef& asset) {
    PartLister lister(database.catalogue);
    if (asset.skill != SkillId::None) {
        const SkillDef& skill = database.skills[asset.skill];
        for (const std::uint32_t hit : skill.hits) lister.add_hit(hit, true);
        for (const Commands* hook : {&skill.on_cast, &skill.on_end, &skill.on_interrupt}) lister.add_commands(*hook);
    } else if (asset.effect != EffectId::None) {
        const EffectDef& effect = database.effects[asset.effect];
        if (effect.aura) lister.add_hit(*effect.aura, false);
        for (const Commands* hook : {&effect.on_apply, &effect.on_tick, &effect.on_expire, &effect.on_dispel,
                                     &effect.on_remove, &effect.on_overflow})
            lister.add_commands(*hook);
        for (const ReactionDef& reaction : effect.reactions) lister.add_commands(reaction.then);
    }
    return std::move(lister.parts);
}

AppliedEffects::AppliedEffects(const Definitions& database, const AssetRef& asset) {
    add_applied_by(database, asset, EffectId::None);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        const EffectId effect = steps_[i].applied.effect;
        add_applied_by(database, {.effect = effect}, effect);
    }
}

void AppliedEffects::add_applied_by(const Definitions& database, const AssetRef& asset, EffectId after) {
    const auto add = [&](std::span<const EffectId> effects, const AssetPart& by) {
        for (const EffectId effect : effects) {
            if (effect != EffectId::None && places_.try_emplace(effect, steps_.size()).second)
                steps_.push_back({{effect, by}, after});
        }
    };
    for (const AssetPart& part : parts_of(database, asset)) {
        if (part.command && part.command->verb == Verb::Apply) add({&part.command->effect, 1}, part);
        if (!part.hit) continue;
        add(part.hit->effects, part);
        if (const auto* zone = std::get_if<ZoneDef>(&part.hit->delivery)) add(zone->inside, part);
    }
    if (asset.skill != SkillId::None) {
        add(database.skills[asset.skill].passive, {});
    } else if (asset.effect != EffectId::None) {
        for (const SkillModifierDef& modifier : database.effects[asset.effect].skill_modifiers)
            add(modifier.effects, {});
    } else {
        add(database.actor(asset.actor)->effects, {});
    }
}

std::vector<EffectId> AppliedEffects::all() const {
    std::vector<EffectId> effects;
    effects.reserve(steps_.size());
    for (const Step& step : steps_) effects.push_back(step.applied.effect);
    return effects;
}

std::vector<AppliedEffect> AppliedEffects::path_to(EffectId effect) const {
    std::vector<AppliedEffect> path;
    for (auto place = places_.find(effect); place != places_.end(); place = places_.find(steps_[place->second].after))
        path.push_back(steps_[place->second].applied);
    std::ranges::reverse(path);
    return path;
}

}  // namespace spellbench
