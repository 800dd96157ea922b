#pragma once

#include <functional>
#include <span>

#include "runtime/sim/formulas/evaluate.hpp"

// Commands from hooks, reactions, machines, arrivals and listeners wait here until the current step is over.
namespace spellbench::rules {

/// Copies the scope's names and values, and the active guards, for commands that run later.
CommandContext origin_of(Sim& sim, const EvalScope& scope);

inline std::span<const Number> callers_of(const Sim& sim, const CommandContext& origin) {
    return std::span(sim.scratch.queued_callers).subspan(origin.callers.first, origin.callers.size);
}

/// What its commands' formulas read. Valid until something more is queued.
inline EvalScope scope_of(const Sim& sim, const CommandContext& origin) {
    EvalScope scope{origin.context, nullptr, callers_of(sim, origin)};
    scope.cause = origin.cause;
    scope.action = origin.action;
    if (origin.hit.size != 0) scope.hit = &sim.scratch.queued_hits[origin.hit.first];
    return scope;
}

/// The context in which an instance's hooks run.
CommandContext hook_origin(Sim& sim, const Instance& instance, EventId cause);

void queue_commands(Sim& sim, std::span<const Command> commands, const CommandContext& origin);

void queue_commands_of(Sim& sim, const Instance& instance, const Commands& commands, EventId cause);

inline void queue_hook(Sim& sim, const Instance& instance, const Commands& hook, EventId cause) {
    if (!hook.empty()) queue_commands_of(sim, instance, hook, cause);
}

/// A call that the host makes from a listener or a callback. It is given its cause.
void queue_host_call(Sim& sim, std::function<void(EventId)> call);

inline std::span<const ReactionGuard> active_guards(const Sim& sim) {
    return std::span(sim.scratch.guards).subspan(sim.scratch.active_guards.first, sim.scratch.active_guards.size);
}

inline bool is_guarded(const Sim& sim, const ReactionGuard& guard) {
    return std::ranges::find(active_guards(sim), guard) != active_guards(sim).end();
}

Slice active_guards_with(Sim& sim, const ReactionGuard& guard);
void activate_guards(Sim& sim, std::span<const ReactionGuard> guards);

}  // namespace spellbench::rules
