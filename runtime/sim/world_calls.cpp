#include "runtime/content/compile.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/effects/removal.hpp"
#include "runtime/sim/effects/specs.hpp"
#include "runtime/sim/skills/cast_start.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/recording.hpp"
#include "runtime/sim/state/reporting.hpp"
#include "runtime/sim/steps/call_checks.hpp"
#include "runtime/sim/steps/commands.hpp"
#include "runtime/sim/steps/queue.hpp"
#include "runtime/sim/steps/script.hpp"
#include "runtime/sim/steps/steps.hpp"
#include "spellbench/world.hpp"

// The calls by which a host changes a World.
namespace spellbench {

using namespace rules;

namespace {

using MaybeRefusal = std::optional<Refusal>;

constexpr Outcome wrong_call{Refusal::Error};

/// For a call on one actor that nothing but its absence can refuse.
MaybeRefusal on_actor(Sim& sim, ActorId id, EventId cause, const auto& act) {
    const ActorSlot actor = sim.slot_of(id);
    if (!actor) return refuse(sim, Refusal::NoActor, cause, {});
    act(actor);
    return std::nullopt;
}

// What each call does. It has been checked, and a step has begun.

MaybeRefusal perform(Sim& sim, const calls::Spawn& call, EventId cause) {
    const ActorDef* asset = sim.db().actor(call.from);
    const ActorDef& from = asset != nullptr ? *asset : definition_at(sim, {});
    std::string_view name = call.id.empty() ? call.from : call.id;
    if (name.empty()) name = "actor";
    SpawnValues start_values{.name = name,
                             .team = from.team ? std::string_view(from.team->text) : name,
                             .level = call.level.value_or(from.level),
                             .position = call.position.value_or(from.position),
                             .facing = call.facing.value_or(from.facing),
                             .is_named_by_game = name != call.from};
    if (call.team) start_values.team = *call.team;
    if (asset != nullptr)
        start_values.definition.index = static_cast<std::uint32_t>(asset - sim.db().catalogue.actors.data());
    const ActorSlot actor = spawn_actor(sim, start_values, cause);
    if (actor && sim[actor].machine) start_machine(sim, sim[actor].machine);
    if (call.spawned != nullptr) *call.spawned = sim.id_of(actor);
    return std::nullopt;
}

MaybeRefusal perform(Sim& sim, const calls::Despawn& call, EventId cause) {
    return on_actor(sim, call.target, cause, [&](ActorSlot actor) { despawn(sim, actor, cause); });
}

MaybeRefusal perform(Sim& sim, const calls::Place& call, EventId cause) {
    return on_actor(sim, call.target, cause,
                    [&](ActorSlot actor) { place(sim, actor, call.position, call.facing, cause); });
}

MaybeRefusal perform(Sim& sim, const calls::Apply& call, EventId cause) {
    const ActorSlot target = sim.slot_of(call.target);
    const ActorSlot source = call.source == ActorId::None ? target : sim.slot_of(call.source);
    if (!source || !target) return refuse(sim, Refusal::NoActor, cause, {});
    return apply_effect(sim, {.effect = call.effect,
                              .source = source,
                              .target = target,
                              .stacks = call.stacks.count.value_or(1),
                              .level = call.level ? *call.level : sim[source].level,
                              .callers = call.callers.values,
                              .cause = cause});
}

MaybeRefusal perform(Sim& sim, const calls::ApplyCaptured& call, EventId cause) {
    return apply_spec(sim, call, {}, cause);
}

MaybeRefusal perform(Sim& sim, const calls::ApplySpec& call, EventId cause) {
    return apply_spec(sim, call, call.source_as_it_stood, cause);
}

MaybeRefusal perform(Sim& sim, const calls::Remove& call, EventId cause) {
    return on_actor(sim, call.target, cause,
                    [&](ActorSlot actor) { remove_effect(sim, actor, call.effect, call.stacks, cause); });
}

MaybeRefusal perform(Sim& sim, const calls::Cast& call, EventId cause) {
    const CastRequest request{sim.slot_of(call.source), call.skill, sim.slot_of(call.target), cause};
    if (!request.caster || (!request.target && call.target != ActorId::None))
        return refuse(sim, Refusal::NoActor, cause, {});
    return cast_skill(sim, request);
}

MaybeRefusal perform(Sim& sim, const calls::GrantSkill& call, EventId cause) {
    return on_actor(sim, call.target, cause, [&](ActorSlot actor) { grant_skill(sim, actor, call.skill); });
}

MaybeRefusal perform(Sim& sim, const calls::RevokeSkill& call, EventId cause) {
    return on_actor(sim, call.target, cause, [&](ActorSlot actor) { revoke_skill(sim, actor, call.skill); });
}

MaybeRefusal perform(Sim& sim, const calls::Send& call, EventId cause) {
    const CommandContext origin{.context = scenario_scope(sim),
                                .cause = cause,
                                .kept_command = keep_command(sim, call.command),
                                .on_arrival = call.on_arrival ? &call.on_arrival : nullptr};
    const MaybeRefusal refusal = run_command(sim, call.command->command, origin);
    release_command(sim, origin.kept_command);
    return refusal;
}

template <class Call>
SPELLBENCH_NOINLINE void queue_call(Sim& sim, const Call& call) {
    queue_host_call(sim, [&sim, call](EventId cause) { perform(sim, call, cause); });
}

/// Checks and records the call. Then it runs it as a step of its own or, from within a step, queues it.
template <class Call>
Outcome submit(Sim& sim, Call&& call) {
    if (!check_call(sim, call)) return wrong_call;
    report(sim, call);
    if (sim.scratch.stepping) {
        queue_call(sim, call);
        return {};
    }
    begin_host_step(sim);
    const MaybeRefusal refusal = perform(sim, call, EventId::None);
    end_host_step(sim);
    return {refusal};
}

/// Puts the given values in the order of the effect's. Returns false after a mistake.
SPELLBENCH_NOINLINE bool order_caller_values(Sim& sim, const ApplyDef& def, std::vector<Number>& values) {
    if (!sim.db().effects.contains(def.effect)) return reject_unknown(sim, def.effect);
    const std::vector<std::string>& names = sim[def.effect].callers;
    values.resize(def.set.empty() ? 0 : names.size(), unset);
    for (const CallerValue& given : def.set) {
        const auto name = std::ranges::find(names, given.name);
        if (name == names.end()) return reject_call(sim, unknown_caller_value(sim[def.effect], given.name));
        values[name - names.begin()] = given.value;
    }
    return true;
}

}  // namespace

ActorId World::spawn(const SpawnDef& def) {
    ActorId spawned = ActorId::None;
    submit(*sim_, calls::Spawn{std::string(def.id), std::string(def.from), std::optional<std::string>(def.team),
                               def.level, def.position, def.facing, sim_->scratch.stepping ? nullptr : &spawned});
    return spawned;
}

Outcome World::despawn(ActorId actor) { return submit(*sim_, calls::Despawn{actor}); }

Outcome World::place(ActorId actor, std::optional<Vector> position, std::optional<Number> facing) {
    return submit(*sim_, calls::Place{actor, position, facing});
}

SPELLBENCH_FLATTEN Outcome World::apply(const ApplyDef& def) {
    calls::Apply call{def.source, def.target, def.effect, {def.stacks}, def.level};
    if (!def.set.empty() && !order_caller_values(*sim_, def, call.callers.values)) return wrong_call;
    return submit(*sim_, std::move(call));
}

std::optional<EffectSpec> World::make_spec(const ApplyDef& def) const {
    Sim& sim = *sim_;
    EffectSpec spec{.effect = def.effect};
    if (!order_caller_values(sim, def, spec.callers)) return std::nullopt;
    const ActorSlot source = sim.slot_of(def.source);
    if (!source) {
        reject_call(sim, "the spec's source is not in the World");
        return std::nullopt;
    }
    spec.level = def.level.value_or(sim[source].level);
    capture_source(sim, source, spec);
    return spec;
}

Outcome World::apply(const EffectSpec& spec, ActorId target, std::uint32_t stacks) {
    if (spec.content_hash != sim_->db().hash) {
        reject_call(*sim_, "the spec was made under other content; make it again");
        return wrong_call;
    }
    calls::Apply call{spec.source, target, spec.effect, {stacks}, spec.level, {spec.callers}};
    return submit(*sim_,
                  calls::ApplySpec{{std::move(call), spec.captured, spec.source_attributes}, spec.source_as_it_stood});
}

SPELLBENCH_FLATTEN Outcome World::remove(ActorId target, EffectId effect, std::optional<std::uint32_t> stacks) {
    return submit(*sim_, calls::Remove{target, effect, stacks});
}

Outcome World::cast(ActorId caster, SkillId skill, ActorId target) {
    return submit(*sim_, calls::Cast{caster, target, skill});
}

Outcome World::grant_skill(ActorId actor, SkillId skill) { return submit(*sim_, calls::GrantSkill{actor, skill}); }

Outcome World::revoke_skill(ActorId actor, SkillId skill) { return submit(*sim_, calls::RevokeSkill{actor, skill}); }

Outcome World::send(const std::shared_ptr<const HostCommand>& command, std::function<void(ActorId)> on_arrival) {
    if (!command || command->content_hash != sim_->db().hash) {
        reject_call(*sim_, "the command was not compiled for this World's content");
        return wrong_call;
    }
    return submit(*sim_, calls::Send{command->json, command, std::move(on_arrival)});
}

void World::repeat(const HostInput& input, ActionInHand* action) {
    const auto repeat_call = [&]<class Call>(const Call& call) {
        if constexpr (std::same_as<Call, calls::Send>) {
            Problems ignored;
            send(compile_command(sim_->db(), call.json, ignored));
        } else if constexpr (std::same_as<Call, calls::ShouldStop>) {
            should_stop();
        } else if constexpr (std::same_as<Call, calls::SetAmount>) {
            if (action != nullptr) action->amount = call.amount;
        } else if constexpr (std::same_as<Call, calls::Block>) {
            if (action != nullptr) action->blocked = true;
        } else {
            submit(*sim_, Call(call));
        }
    };
    std::visit(repeat_call, input.call);
}

}  // namespace spellbench
