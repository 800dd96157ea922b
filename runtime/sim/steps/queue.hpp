#pragma once

#include <functional>
#include <span>

#include "runtime/sim/formulas/evaluate.hpp"

// Commands from hooks, reactions, machines, arrivals and listeners wait here until the step in hand is over.
namespace spellbench::rules {

/// Fixes the scope's names and values, and the marks in hand, for commands that run later.
CommandContext origin_of(Sim& sim, const EvalScope& scope);

inline std::span<const Number> callers_of(const Sim& sim, const CommandContext& origin) {
    return std::span(sim.scratch.queued_callers).subspan(origin.callers.first, origin.callers.size);
}

/// What its commands' formulas read. Valid until something more is queued.
inline EvalScope scope_of(const Sim& sim, const CommandContext& origin) {
    EvalScope scope{origin.context, nullptr, callers_of(sim, origin)};
    scope.cause = origin.cause;
    if (origin.hit.size != 0) scope.hit = &sim.scratch.queued_hits[origin.hit.first];
    return scope;
}

/// That of an instance's hooks.
CommandContext hook_origin(Sim& sim, const Instance& instance, EventId cause);

void queue_commands(Sim& sim, std::span<const Command> commands, const CommandContext& origin);

void queue_commands_of(Sim& sim, const Instance& instance, const Commands& commands, EventId cause);

inline void queue_hook(Sim& sim, const Instance& instance, const Commands& hook, EventId cause) {
    if (!hook.empty()) queue_commands_of(sim, instance, hook, cause);
}

/// A call that the host makes from a listener or a callback. It is given its cause.
void queue_host_call(Sim& sim, std::function<void(EventId)> call);

inline std::span<const ReactionGuard> marks_in_hand(const Sim& sim) {
    return std::span(sim.scratch.guards).subspan(sim.scratch.marks_in_hand.first, sim.scratch.marks_in_hand.size);
}

inline bool is_marked(const Sim& sim, const ReactionGuard& mark) {
    return std::ranges::find(marks_in_hand(sim), mark) != marks_in_hand(sim).end();
}

Slice marks_in_hand_with(Sim& sim, const ReactionGuard& mark);
void take_marks_in_hand(Sim& sim, std::span<const ReactionGuard> guards);

}  // namespace spellbench::rules
