#include "runtime/core/limits.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/effects/removal.hpp"
#include "runtime/sim/effects/specs.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/recording.hpp"
#include "runtime/sim/state/reporting.hpp"
#include "runtime/sim/steps/commands.hpp"
#include "runtime/sim/steps/queue.hpp"
#include "runtime/sim/steps/script.hpp"
#include "runtime/sim/steps/steps.hpp"
#include "runtime/sim/world.hpp"

// The calls by which a host changes a World.
namespace spellbench {

using namespace rules;

namespace {

using MaybeRefusal = std::optional<Refusal>;
using Input = HostInput::Kind;

template <class Call>
SPELLBENCH_APART void queue_copy(Sim& sim, const Call& call) {
    queue_host_call(sim, call);
}

template <class Call>
Outcome run_as_step(Sim& sim, const Call& call) {
    begin_host_step(sim);
    const MaybeRefusal refusal = call(EventId::None);
    end_host_step(sim);
    return {refusal};
}

/// Runs `call` as a step of its own or, from within a step, queues it. It must own all that it uses.
template <class Call>
Outcome host_call(Sim& sim, const Call& call) {
    if (!sim.scratch.stepping) return run_as_step(sim, call);
    queue_copy(sim, call);
    return {};
}

/// For a call on one actor that nothing but its absence can refuse.
template <class Act>
Outcome call_on(Sim& sim, ActorId id, Act act) {
    return host_call(sim, [&sim, id, act](EventId cause) -> MaybeRefusal {
        const ActorSlot actor = sim.slot_of(id);
        if (!actor) return refuse(sim, Refusal::NoActor, cause, {});
        act(actor, cause);
        return std::nullopt;
    });
}

/// The host's mistake is no event in the game.
SPELLBENCH_RARE Outcome mistake(Sim& sim, std::string message) {
    sim.host.last_error = std::move(message);
    return {Refusal::Error};
}

template <class Id, class Def>
SPELLBENCH_RARE Outcome unknown_id(Sim& sim, std::string_view kind, Id id, const Table<Id, Def>& table) {
    const std::string_view name = Database::last_unknown_id();
    if (id != Id::None || name.empty()) return mistake(sim, concat("the ", kind, " is not of this World's content"));
    return mistake(sim, concat("unknown ", kind, " '", name, "'", did_you_mean(name, table, &Def::id)));
}

Outcome check_id(Sim& sim, EffectId effect) {
    return sim.db().effects.contains(effect) ? Outcome{} : unknown_id(sim, "effect", effect, sim.db().effects);
}

Outcome check_id(Sim& sim, SkillId skill) {
    return sim.db().skills.contains(skill) ? Outcome{} : unknown_id(sim, "skill", skill, sim.db().skills);
}

SPELLBENCH_RARE Outcome bad_stack_count(Sim& sim) {
    return mistake(sim, concat("'stacks' is not from 1 to ", limits::stacks));
}

Outcome check_stacks(Sim& sim, std::uint32_t stacks) {
    return stacks >= 1 && stacks <= limits::stacks ? Outcome{} : bad_stack_count(sim);
}

SPELLBENCH_APART Outcome check_caller_values(Sim& sim, const EffectDef& effect, std::span<const CallerValue> set) {
    for (const CallerValue& given : set) {
        if (!std::ranges::binary_search(effect.callers, given.name, std::less<>()))
            return mistake(sim, unknown_caller_value(effect, given.name));
    }
    return {};
}

Outcome check_effect(Sim& sim, const ApplyDef& def) {
    const Outcome known = check_id(sim, def.effect);
    return known && !def.set.empty() ? check_caller_values(sim, sim[def.effect], def.set) : known;
}

SPELLBENCH_APART std::vector<Number> caller_values(const EffectDef& effect, std::span<const CallerValue> set) {
    std::vector<Number> values(set.empty() ? 0 : effect.callers.size(), unset);
    for (const CallerValue& given : set) {
        const auto name = std::ranges::find(effect.callers, given.name);
        if (name != effect.callers.end()) values[name - effect.callers.begin()] = given.value;
    }
    return values;
}

MaybeRefusal apply_as_defined(Sim& sim, const ApplyDef& def, std::span<const Number> callers, EventId cause) {
    const ActorSlot target = sim.slot_of(def.target);
    const ActorSlot source = def.source == ActorId::None ? target : sim.slot_of(def.source);
    if (!source || !target) return refuse(sim, Refusal::NoActor, cause, {});
    return apply_effect(sim, {.effect = def.effect,
                              .source = source,
                              .target = target,
                              .stacks = def.stacks,
                              .level = def.level ? *def.level : sim[source].level,
                              .callers = callers,
                              .cause = cause});
}

SPELLBENCH_APART Outcome apply_with_own_copy(Sim& sim, const ApplyDef& def) {
    return host_call(sim, [&sim, def, callers = caller_values(sim[def.effect], def.set)](EventId cause) {
        return apply_as_defined(sim, def, callers, cause);
    });
}

}  // namespace

ActorId World::spawn(const SpawnDef& def) {
    Sim& sim = *sim_;
    const ActorDef* asset = sim.db().actor(def.from);
    if (asset == nullptr && !def.from.empty()) {
        const auto assets = std::span(sim.db().catalogue.actors).first(sim.db().actor_assets);
        mistake(sim, concat("unknown actor '", def.from, "'",
                            did_you_mean(def.from, assets, [](const ActorDef& each) { return each.id.text; })));
        return ActorId::None;
    }
    report(sim, [&] {
        return HostInput{.kind = Input::Spawn,
                         .level = def.level,
                         .facing = def.facing,
                         .position = def.position,
                         .text = std::string(def.id),
                         .from = std::string(def.from),
                         .team = std::optional<std::string>(def.team)};
    });
    const ActorDef& from = asset != nullptr ? *asset : definition_at(sim, {});
    std::string name(def.id.empty() ? def.from : def.id);
    if (name.empty()) name = "actor";
    std::string team(def.team.value_or(from.team ? from.team->text : name));
    Newcomer newcomer{.level = def.level.value_or(from.level),
                      .position = def.position.value_or(from.position),
                      .facing = def.facing.value_or(from.facing),
                      .is_named_by_game = asset == nullptr || name != def.from};
    if (asset != nullptr)
        newcomer.definition.index = static_cast<std::uint32_t>(asset - sim.db().catalogue.actors.data());

    ActorId spawned = ActorId::None;
    ActorId* result = sim.scratch.stepping ? nullptr : &spawned;
    host_call(sim, [&sim, result, newcomer, name = std::move(name), team = std::move(team)](EventId cause) {
        Newcomer named = newcomer;
        named.name = name;
        named.team = team;
        const ActorSlot actor = spawn_actor(sim, named, cause);
        if (actor && sim[actor].machine) start_machine(sim, sim[actor].machine);
        if (result != nullptr) *result = sim.id_of(actor);
        return MaybeRefusal{};
    });
    return spawned;
}

Outcome World::despawn(ActorId actor) {
    report(*sim_, [&] { return HostInput{.kind = Input::Despawn, .target = actor}; });
    return call_on(*sim_, actor, [&sim = *sim_](ActorSlot slot, EventId cause) { rules::despawn(sim, slot, cause); });
}

Outcome World::place(ActorId actor, std::optional<Vector> position, std::optional<Number> facing) {
    report(*sim_,
           [&] { return HostInput{.kind = Input::Place, .target = actor, .facing = facing, .position = position}; });
    return call_on(*sim_, actor, [&sim = *sim_, position, facing](ActorSlot slot, EventId cause) {
        rules::place(sim, slot, position, facing, cause);
    });
}

SPELLBENCH_HOT Outcome World::apply(const ApplyDef& def) {
    Sim& sim = *sim_;
    if (!check_effect(sim, def) || !check_stacks(sim, def.stacks)) return {Refusal::Error};
    report(sim, [&] {
        return HostInput{.kind = Input::Apply,
                         .source = def.source,
                         .target = def.target,
                         .effect = def.effect,
                         .stacks = def.stacks,
                         .level = def.level,
                         .callers = caller_values(sim[def.effect], def.set)};
    });
    if (!def.set.empty() || sim.scratch.stepping) return apply_with_own_copy(sim, def);
    return run_as_step(sim, [&](EventId cause) { return apply_as_defined(sim, def, {}, cause); });
}

std::optional<EffectSpec> World::make_spec(const ApplyDef& def) const {
    Sim& sim = *sim_;
    if (!check_effect(sim, def)) return std::nullopt;
    const ActorSlot source = sim.slot_of(def.source);
    if (!source) {
        mistake(sim, "the spec's source is not in the World");
        return std::nullopt;
    }
    EffectSpec spec{.effect = def.effect,
                    .level = def.level.value_or(sim[source].level),
                    .callers = caller_values(sim[def.effect], def.set)};
    capture_source(sim, source, spec);
    return spec;
}

Outcome World::apply(const EffectSpec& spec, ActorId target, std::uint32_t stacks) {
    Sim& sim = *sim_;
    if (!is_of_content(sim.db(), spec)) return mistake(sim, "the spec was made under other content; make it again");
    if (!check_stacks(sim, stacks)) return {Refusal::Error};
    report(sim, [&] { return HostInput{.kind = Input::ApplySpec, .target = target, .stacks = stacks, .spec = spec}; });
    const auto apply_spec = [&sim, target, stacks](const EffectSpec& made, EventId cause) {
        return rules::apply_spec(sim, made, sim.slot_of(target), stacks, cause);
    };
    if (sim.scratch.stepping)
        return host_call(sim, [apply_spec, spec](EventId cause) { return apply_spec(spec, cause); });
    return host_call(sim, [&](EventId cause) { return apply_spec(spec, cause); });
}

SPELLBENCH_HOT Outcome World::remove(ActorId target, EffectId effect, std::optional<std::uint32_t> stacks) {
    if (!check_id(*sim_, effect)) return {Refusal::Error};
    report(*sim_,
           [&] { return HostInput{.kind = Input::Remove, .target = target, .effect = effect, .stacks = stacks}; });
    return call_on(*sim_, target, [&sim = *sim_, effect, stacks](ActorSlot slot, EventId cause) {
        remove_effect(sim, slot, effect, stacks, cause);
    });
}

Outcome World::cast(ActorId caster, SkillId skill, ActorId target) {
    if (!check_id(*sim_, skill)) return {Refusal::Error};
    report(*sim_, [&] { return HostInput{.kind = Input::Cast, .source = caster, .target = target, .skill = skill}; });
    return host_call(*sim_, [&sim = *sim_, caster, skill, target](EventId cause) -> MaybeRefusal {
        const CastRequest request{sim.slot_of(caster), skill, sim.slot_of(target), cause};
        if (!request.caster || (!request.target && target != ActorId::None))
            return refuse(sim, Refusal::NoActor, cause, {});
        return cast_skill(sim, request);
    });
}

Outcome World::grant_skill(ActorId actor, SkillId skill) {
    if (!check_id(*sim_, skill)) return {Refusal::Error};
    report(*sim_, [&] { return HostInput{.kind = Input::GrantSkill, .target = actor, .skill = skill}; });
    return call_on(*sim_, actor,
                   [&sim = *sim_, skill](ActorSlot slot, EventId) { rules::grant_skill(sim, slot, skill); });
}

Outcome World::revoke_skill(ActorId actor, SkillId skill) {
    if (!check_id(*sim_, skill)) return {Refusal::Error};
    report(*sim_, [&] { return HostInput{.kind = Input::RevokeSkill, .target = actor, .skill = skill}; });
    return call_on(*sim_, actor,
                   [&sim = *sim_, skill](ActorSlot slot, EventId) { rules::revoke_skill(sim, slot, skill); });
}

Outcome World::send(const std::shared_ptr<const HostCommand>& command, std::function<void(ActorId)> on_arrival) {
    if (!command || command->content_hash != sim_->db().hash)
        return mistake(*sim_, "the command was not compiled for this World's content");
    report(*sim_, [&] { return HostInput{.kind = Input::Send, .text = command->json}; });
    return host_call(*sim_, [&sim = *sim_, command, on_arrival = std::move(on_arrival)](EventId cause) {
        const Origin origin{.situation = scenario_scope(sim), .cause = cause, .book = open_book(sim, command)};
        sim.scratch.on_arrival = on_arrival ? &on_arrival : nullptr;
        const MaybeRefusal refusal = run_command(sim, command->command, origin);
        sim.scratch.on_arrival = nullptr;
        release_book(sim, origin.book);
        return refusal;
    });
}

}  // namespace spellbench
