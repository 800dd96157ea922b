#pragma once

#include "runtime/sim/state/records.hpp"

namespace spellbench::rules {

/// When a reaction of a dead actor's starting effect may run again.
struct Rest {
    EffectId effect = EffectId::None;
    std::uint32_t reaction = 0;
    Time until;
};
void fields_of(auto& io, Rest& r) { io(r.effect, r.reaction, r.until); }

struct LastCast {
    SkillId skill = SkillId::None;
    Time began;
};
void fields_of(auto& io, LastCast& r) { io(r.skill, r.began); }

struct SharedCooldown {
    Symbol group{};
    EventId started = EventId::None;
    Wait wait;
    Time whole;  ///< For games to show. No rule reads it.
};
void fields_of(auto& io, SharedCooldown& r) {
    io(r.group, r.started, r.wait);
    if (io.version >= 2) io(r.whole);
}

/// While it is open, asking for `asked` casts the `recast` of `opener`.
struct RecastWindow {
    SkillId asked = SkillId::None, opener = SkillId::None;
    std::uint32_t uses_left = 0;
    LocalsId locals = LocalsId::None;
    EventId opened = EventId::None;
    Wait wait;
    Time whole;  ///< For games to show. No rule reads it.
};
void fields_of(auto& io, RecastWindow& r) { io(r.asked, r.opener, r.uses_left, r.locals, r.opened, r.wait, r.whole); }

/// A charge of `skill` whose cooldown starts when the last window of `asked` has closed.
struct WaitingCharge {
    SkillId asked = SkillId::None, skill = SkillId::None;
};
void fields_of(auto& io, WaitingCharge& r) { io(r.asked, r.skill); }

/// One effect that an actor was given for knowing a skill.
struct Passive {
    SkillId skill = SkillId::None;
    EffectId effect = EffectId::None;
    InstanceId instance = InstanceId::None;  ///< `None` if it was refused.
};
void fields_of(auto& io, Passive& r) { io(MaybeNone(r.skill), r.effect, r.instance); }

/// What most of a crowd never needs. An actor gets it at the first need, and keeps it until it despawns.
struct ActorExtras {
    List<Rest> rests;
    List<LastCast> last_casts;  ///< The latest last.
    List<SharedCooldown> shared_cooldowns;
    List<RecastWindow> windows;  ///< Oldest first.
    List<WaitingCharge> waiting_charges;
    List<Passive> passives;
    Slot<Timer> condition_look;
    bool has_cast = false;  ///< Since its last turn ended.
    Number turns;           ///< How many have ended.
    std::uint64_t acted_in_round = 0;
};
void fields_of(auto& io, ActorExtras& r) {
    io(r.rests, r.last_casts, r.shared_cooldowns, r.windows, r.waiting_charges, r.passives, r.condition_look,
       r.has_cast, r.turns, r.acted_in_round);
}

}  // namespace spellbench::rules
