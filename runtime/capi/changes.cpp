#include "runtime/capi/hosted_world.hpp"

#include <algorithm>
#include "runtime/content/compile.hpp"
#include "runtime/core/limits.hpp"

// The C functions that change a world.

using namespace spellbench;
using namespace spellbench::capi;

namespace {

Vector position_from(const sb_vector& position) {
    return {number_from(position.x, "position.x"), number_from(position.y, "position.y"),
            number_from(position.z, "position.z")};
}

std::uint32_t stacks_from(std::uint32_t stacks) {
    if (stacks >= 1 && stacks <= limits::stacks) return stacks;
    throw CallError{SB_BAD_ARGUMENT, concat("'stacks' is not from 1 to ", limits::stacks)};
}

SpawnDef spawn_def_from(const Definitions& database, const sb_spawn_def& given) {
    SpawnDef def;
    if (given.from != nullptr) {
        def.from = given.from;
        if (database.actor(def.from) == nullptr) {
            const auto assets = std::span(database.catalogue.actors).first(database.actor_assets);
            throw unknown_name("actor", def.from, assets, [](const ActorDef& asset) { return asset.id.text; });
        }
    }
    if (given.name != nullptr) def.id = given.name;
    if (given.team != nullptr) def.team = given.team;
    if (given.has_level) def.level = number_from(given.level, "level");
    if (given.has_position) def.position = position_from(given.position);
    if (given.has_facing) def.facing = number_from(given.facing, "facing");
    return def;
}

/// The result points into `values`.
ApplyDef apply_def_from(HostedWorld& hosted, const sb_effect_def& given, std::vector<CallerValue>& values) {
    for (std::size_t i = 0; i < given.value_count; ++i) {
        const sb_caller_value& value = required(given.values, "values")[i];
        values.push_back({required(value.name, "values[].name"), number_from(value.value, value.name)});
    }
    ApplyDef def{.effect = given.effect != nullptr ? hosted.effect(given.effect) : hosted.effect(given.effect_id),
                 .source = ActorId{given.source},
                 .set = values};
    const EffectDef& effect = hosted.database().effects[def.effect];
    for (const CallerValue& value : values) {
        if (std::ranges::find(effect.callers, value.name) == effect.callers.end())
            throw CallError{SB_UNKNOWN_NAME, unknown_caller_value(effect, value.name)};
    }
    if (given.has_level) def.level = number_from(given.level, "level");
    return def;
}

template <class Name>
sb_result remove_effect(sb_world world, sb_actor target, Name effect, uint32_t stacks) {
    return on_world(world, [&](HostedWorld& hosted) {
        const auto taken = stacks == 0 ? std::nullopt : std::optional(stacks);
        return report(hosted.world.remove(ActorId{target}, hosted.effect(effect), taken));
    });
}

template <class Name>
sb_result cast_skill(sb_world world, sb_actor caster, Name skill, sb_actor target) {
    return on_world(world, [&](HostedWorld& hosted) {
        return report(hosted.world.cast(ActorId{caster}, hosted.skill(skill), ActorId{target}));
    });
}

template <class Name>
sb_result grant_skill(sb_world world, sb_actor actor, Name skill) {
    return on_world(world, [&](HostedWorld& hosted) {
        return report(hosted.world.grant_skill(ActorId{actor}, hosted.skill(skill)));
    });
}

template <class Name>
sb_result revoke_skill(sb_world world, sb_actor actor, Name skill) {
    return on_world(world, [&](HostedWorld& hosted) {
        return report(hosted.world.revoke_skill(ActorId{actor}, hosted.skill(skill)));
    });
}

}  // namespace

sb_result sb_spawn(sb_world world, const sb_spawn_def* def, sb_actor* actor) {
    return on_world(world, [&](HostedWorld& hosted) {
        required(actor, "actor");
        const ActorId spawned = hosted.world.spawn(spawn_def_from(hosted.database(), *required(def, "def")));
        if (spawned == ActorId::None && hosted.action == nullptr)
            return report(SB_REFUSED, word_for(Fault::ActorLimit));
        *actor = static_cast<sb_actor>(spawned);
        return SB_OK;
    });
}

sb_result sb_despawn(sb_world world, sb_actor actor) {
    return on_world(world, [&](HostedWorld& hosted) { return report(hosted.world.despawn(ActorId{actor})); });
}

sb_result sb_place(sb_world world, sb_actor actor, const sb_vector* position, const double* facing) {
    return on_world(world, [&](HostedWorld& hosted) {
        std::optional<Vector> new_position;
        std::optional<Number> new_facing;
        if (position != nullptr) new_position = position_from(*position);
        if (facing != nullptr) new_facing = number_from(*facing, "facing");
        return report(hosted.world.place(ActorId{actor}, new_position, new_facing));
    });
}

sb_result sb_apply(sb_world world, const sb_effect_def* def, sb_actor target, uint32_t stacks) {
    return on_world(world, [&](HostedWorld& hosted) {
        std::vector<CallerValue> values;
        ApplyDef application = apply_def_from(hosted, *required(def, "def"), values);
        application.target = ActorId{target};
        application.stacks = stacks_from(stacks);
        return report(hosted.world.apply(application));
    });
}

sb_result sb_make_spec(sb_world world, const sb_effect_def* def, sb_spec* spec) {
    return on_world(world, [&](HostedWorld& hosted) {
        required(spec, "spec");
        std::vector<CallerValue> values;
        auto made = hosted.world.make_spec(apply_def_from(hosted, *required(def, "def"), values));
        if (!made) throw CallError{SB_NO_ACTOR, "the spec's source is not in the world"};
        *spec = hosted.specs().add(std::make_shared<const EffectSpec>(std::move(*made)));
    });
}

sb_result sb_apply_spec(sb_world world, sb_spec spec, sb_actor target, uint32_t stacks) {
    return on_world(world, [&](HostedWorld& hosted) {
        return report(hosted.world.apply(*hosted.specs().at(spec), ActorId{target}, stacks_from(stacks)));
    });
}

sb_result sb_release_spec(sb_world world, sb_spec spec) {
    return on_world(world, [&](HostedWorld& hosted) { hosted.specs().remove(spec); });
}

sb_result sb_remove(sb_world world, sb_actor target, const char* effect, uint32_t stacks) {
    return remove_effect(world, target, effect, stacks);
}

sb_result sb_remove_by_id(sb_world world, sb_actor target, sb_id effect, uint32_t stacks) {
    return remove_effect(world, target, effect, stacks);
}

sb_result sb_cast(sb_world world, sb_actor caster, const char* skill, sb_actor target) {
    return cast_skill(world, caster, skill, target);
}

sb_result sb_cast_by_id(sb_world world, sb_actor caster, sb_id skill, sb_actor target) {
    return cast_skill(world, caster, skill, target);
}

sb_result sb_grant_skill(sb_world world, sb_actor actor, const char* skill) { return grant_skill(world, actor, skill); }

sb_result sb_grant_skill_by_id(sb_world world, sb_actor actor, sb_id skill) { return grant_skill(world, actor, skill); }

sb_result sb_revoke_skill(sb_world world, sb_actor actor, const char* skill) {
    return revoke_skill(world, actor, skill);
}

sb_result sb_revoke_skill_by_id(sb_world world, sb_actor actor, sb_id skill) {
    return revoke_skill(world, actor, skill);
}

sb_result sb_send(sb_world world, const char* command) {
    return on_world(world, [&](HostedWorld& hosted) {
        Problems problems;
        const auto compiled = compile_command(hosted.database(), required(command, "command"), problems);
        for (Problem& problem : problems) problem.where.file = "command";
        if (!compiled) throw bad_input(problems);
        return report(hosted.world.send(compiled));
    });
}
