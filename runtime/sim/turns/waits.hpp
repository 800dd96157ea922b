#pragma once

#include "runtime/sim/state/sim.hpp"

// Time on either clock: seconds, or the turns of one actor.
namespace spellbench::rules {

inline Time clock_time(Sim& sim, ActorSlot actor, Clock clock) {
    if (clock == Clock::Seconds) return sim.now();
    const ActorExtras* extras = sim.find_extras(actor);
    return extras != nullptr ? extras->turns : Time{};
}

/// On its effect's clock.
inline Time clock_time(Sim& sim, const Instance& instance) {
    return clock_time(sim, instance.target, sim[instance.effect].clock);
}

/// Whether what `giver` gives `target` now, on that clock, does not count the next end of a turn.
inline bool skips_next_turn(Sim& sim, Clock clock, ActorSlot giver, ActorSlot target) {
    return clock == Clock::Turns && giver == target && sim[target].extras && sim.extras(target).has_cast;
}

constexpr Clock clock_of(const Wait& wait) { return wait.turns_left == unset ? Clock::Seconds : Clock::Turns; }

/// 0 if it is not running.
inline Time time_left(const Sim& sim, const Wait& wait) {
    return wait.timer ? sim.time_until(wait.timer) : std::max(Time{}, wait.turns_left);
}

/// Sets it, whether or not it is running, and leaves `skips_turn` alone.
inline void start_wait(Sim& sim, Wait& wait, Clock clock, Time length, const Task& task) {
    length = std::max(Time{}, length);
    wait.turns_left = clock == Clock::Turns ? length : unset;
    if (clock == Clock::Turns && length > 0) return sim.cancel(wait.timer);
    sim.reset_timer(wait.timer, length, task);
}

inline void stop_wait(Sim& sim, Wait& wait) {
    sim.cancel(wait.timer);
    wait = {};
}

/// One of its actor's turns has ended.
inline void pass_turn(Sim& sim, Wait& wait, const Task& task) {
    if (wait.turns_left == unset || std::exchange(wait.skips_turn, false)) return;
    start_wait(sim, wait, Clock::Turns, wait.turns_left - 1, task);
}

/// That of a shared cooldown or a recast window.
inline Task wait_task(Sim& sim, ActorSlot actor) { return {Work::Wait, actor.index, index_of(sim[actor].id)}; }

}  // namespace spellbench::rules
