#pragma once

#include "runtime/sim/state/sim.hpp"

// Reference counts of despawned actors, cast memories, locals and games' commands. What loses its last user is freed
// only after the whole chain of steps, so a slot or a command that is in use stays valid until then.
namespace spellbench::rules {

inline void retain(Sim& sim, ActorSlot actor) {
    if (actor) ++sim[actor].users;
}

void note_unused(Sim& sim, ActorSlot actor);

inline void free_if_unused(Sim& sim, ActorSlot actor) {
    if (!sim[actor].present && sim[actor].users == 0) note_unused(sim, actor);
}

inline void release(Sim& sim, ActorSlot actor) {
    if (!actor) return;
    --sim[actor].users;
    free_if_unused(sim, actor);
}

inline void retain(Sim& sim, CastId cast) {
    if (cast != CastId::None) ++sim.state.cast_memories[cast].users;
}

inline void release(Sim& sim, CastId cast) {
    if (cast == CastId::None || --sim.state.cast_memories[cast].users != 0) return;
    sim.scratch.unused_casts.push_back(cast);
    sim.scratch.has_aftermath = true;
}

inline void retain(Sim& sim, LocalsId locals) {
    if (locals != LocalsId::None) ++sim.state.locals[locals].users;
}

inline void release(Sim& sim, LocalsId locals) {
    if (locals == LocalsId::None || --sim.state.locals[locals].users != 0) return;
    sim.scratch.unused_locals.push_back(locals);
    sim.scratch.has_aftermath = true;
}

/// Gives the command's catalogue a number. The caller is its first user.
std::uint32_t keep_command(Sim& sim, std::shared_ptr<const HostCommand> command);
void retain_command(Sim& sim, std::uint32_t kept_command);
void release_command(Sim& sim, std::uint32_t kept_command);
const Catalogue& catalogue_of(const Sim& sim, std::uint32_t kept_command);

/// An actor that was spawned from no definition has one with every default.
const ActorDef& definition_at(const Sim& sim, ActorEntry entry);

inline const ActorDef& definition_of(const Sim& sim, const Actor& actor) {
    return definition_at(sim, actor.definition);
}

inline const HitDef& hit_at(const Sim& sim, HitEntry entry) {
    return catalogue_of(sim, entry.kept_command).hits[entry.index];
}

void free_unused(Sim& sim);

}  // namespace spellbench::rules
