#include "runtime/sim/effects/specs.hpp"

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/formulas/dice.hpp"
#include "runtime/sim/state/lifetimes.hpp"
#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {
namespace {

/// A World does not know which specs a game holds, so it may have freed their despawned source. This makes its record
/// again from the spec.
ActorSlot rebuild_source(Sim& sim, const EffectSpec& spec) {
    if (sim.host.log != nullptr) std::erase(sim.host.log->departed, spec.source);
    const ActorSlot source = add_actor(sim,
                                       {.id = spec.source,
                                        .alive = false,
                                        .present = false,
                                        .level = spec.source_level,
                                        .position = spec.source_position,
                                        .facing = spec.source_facing,
                                        .dice_seed = next_dice_seed(sim, symbol_of(spec.source_name))},
                                       spec.source_name, spec.source_team);
    for (const AttributeDef& definition : sim.db().attributes) {
        const AttributeId attribute = sim.db().attributes.id_of(definition);
        sim.attribute(source, attribute) = {.base = spec.source_attributes[full_capture_slot(attribute, true)],
                                            .current = spec.source_attributes[full_capture_slot(attribute, false)]};
        if (definition.bounds_slot) sim.bounds(source, *definition.bounds_slot) = {};
    }
    free_if_unused(sim, source);
    return source;
}

/// No slot for an actor that this World has never had.
ActorSlot source_of(Sim& sim, const EffectSpec& spec) {
    if (const ActorSlot present = sim.slot_of(spec.source)) return present;
    if (spec.source == ActorId::None || index_of(spec.source) > sim.state.actors || spec.source_name.empty()) return {};
    const ActorSlot* despawned = sim.state.despawned_by_id.find(spec.source);
    return despawned != nullptr ? *despawned : rebuild_source(sim, spec);
}

}  // namespace

void capture_source(Sim& sim, ActorSlot source, EffectSpec& spec) {
    const Actor& actor = sim[source];
    spec.source = actor.id;
    spec.captured = sim.last_event();
    capture_all(sim, source, spec.source_attributes);
    spec.content_hash = sim.db().hash;
    spec.source_name = sim.text(actor.name);
    spec.source_team = team_name_of(sim, actor);
    spec.source_level = actor.level;
    spec.source_facing = actor.facing;
    spec.source_position = position_of(sim, source);
}

bool is_of_content(const Database& database, const EffectSpec& spec) {
    return spec.content_hash == database.hash && database.effects.contains(spec.effect) &&
           spec.source_attributes.size() == database.attributes.size() * 2 &&
           (spec.callers.empty() || spec.callers.size() == database.effects[spec.effect].callers.size());
}

std::optional<Refusal> apply_spec(Sim& sim, const EffectSpec& spec, ActorSlot target, std::uint32_t stacks,
                                  EventId cause) {
    const ActorSlot source = target ? source_of(sim, spec) : ActorSlot{};
    if (!source) return refuse(sim, Refusal::NoActor, cause, {});
    return apply_effect(sim, {.effect = spec.effect,
                              .source = source,
                              .target = target,
                              .stacks = stacks,
                              .level = spec.level,
                              .callers = spec.callers,
                              .source_capture = spec.source_attributes.data(),
                              .source_captured = spec.captured,
                              .cause = cause});
}

}  // namespace spellbench::rules
