#pragma once

#include <optional>
#include <span>

#include "runtime/sim/state/sim.hpp"

// Lists of instances, objects and summons, by what they end with or belong to.
namespace spellbench::rules {

/// The first four end what is tied to them. The others only list things.
enum class Holder : std::uint8_t { Cast = 1, Parent, Source, Aura, Summoner, ZoneLimit, Giver };

inline constexpr unsigned tie_id_bits = 60;

template <class Id>
constexpr TieKey tie_key(Holder holder, Id id) {
    return TieKey{std::uint64_t{index_of(holder)} << tie_id_bits |
                  static_cast<std::uint64_t>(id) % (std::uint64_t{1} << tie_id_bits)};
}

/// What a new thing of `source` would end with. `None` if there is no such cast or parent at all.
TieKey tie_for(Sim& sim, EndsWith ends_with, CastId cast, InstanceId parent, ActorSlot source);
/// True for `None`, too.
bool holder_lasts(Sim& sim, TieKey key);

Tied tied(Sim& sim, InstanceSlot instance);
Tied tied(Sim& sim, Slot<Object> object);
Tied tied(Sim& sim, ActorSlot actor);

/// Does nothing for `None`.
void tie(Sim& sim, TieKey key, const Tied& thing);
/// Those that are still there, oldest first. Valid until the next call here.
std::span<const Tied> still_tied(Sim& sim, TieKey key);
/// Makes an empty list. A parent or aura holder counts as lasting for as long as its list exists.
inline void open_ties(Sim& sim, TieKey key) { sim.state.ties[key]; }
void forget_ties(Sim& sim, TieKey key);

/// The holder has ended. What is tied to it ends when the current command or step is over.
void break_ties(Sim& sim, TieKey key, EventId cause);
void end_broken_ties(Sim& sim);

}  // namespace spellbench::rules
