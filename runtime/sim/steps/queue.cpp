#include "runtime/sim/steps/queue.hpp"

#include "runtime/core/text.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {
namespace {

constexpr std::uint32_t deepest_command = 16;
constexpr std::size_t most_commands_from_one_step = 100'000;

template <class T>
Slice append(std::vector<T>& items, std::span<const T> more) {
    const Slice slice{static_cast<std::uint32_t>(items.size()), static_cast<std::uint32_t>(more.size())};
    items.insert(items.end(), more.begin(), more.end());
    return slice;
}

const ActionTags* keep_action(Sim& sim, const ActionTags* action) {
    if (action == nullptr || !sim.db().uses.action_tags) return nullptr;
    QueuedAction& kept = sim.scratch.queued_actions.emplace_back(*action);
    kept.stage_tags.assign(action->stage_tags.begin(), action->stage_tags.end());
    kept.tags.stage_tags = kept.stage_tags;
    kept.tags.counts_only_for = false;
    return &kept.tags;
}

bool try_to_queue(Sim& sim, const Command* command, const CommandContext& origin) {
    Scratch& scratch = sim.scratch;
    scratch.has_aftermath = true;
    if (sim.state.overloaded) return false;
    if (scratch.depth == deepest_command) {
        if (std::exchange(scratch.chain_was_too_deep, true)) return false;
        record_fault(
            sim, Fault::ChainTooDeep, origin.cause,
            concat("commands set off more commands over ", deepest_command, " levels deep; the rest were dropped"));
        return false;
    }
    if (scratch.queue.size() == most_commands_from_one_step) {
        if (std::exchange(scratch.chain_was_too_wide, true)) return false;
        record_fault(sim, Fault::TooManySteps, origin.cause,
                     concat("one step set off over ", most_commands_from_one_step, " commands; the rest were dropped"));
        return false;
    }
    scratch.queue.push_back({command, origin, scratch.depth + 1});
    return true;
}

}  // namespace

SPELLBENCH_NOINLINE CommandContext origin_of(Sim& sim, const EvalScope& scope) {
    sim.scratch.has_aftermath = true;
    return {.context = static_cast<const EvalContext&>(scope),
            .callers = append(sim.scratch.queued_callers, scope.callers),
            .guards = sim.scratch.active_guards,
            .hit = append(sim.scratch.queued_hits, std::span(scope.hit, scope.hit != nullptr ? 1 : 0)),
            .cause = scope.cause,
            .action = keep_action(sim, scope.action)};
}

SPELLBENCH_NOINLINE void queue_commands(Sim& sim, std::span<const Command> commands, const CommandContext& origin) {
    for (const Command& command : commands) try_to_queue(sim, &command, origin);
}

CommandContext hook_origin(Sim& sim, const Instance& instance, EventId cause) {
    EvalScope scope = scope_of(sim, instance, cause);
    if (!sim[instance.effect].traits.has(Trait::KeepsAim)) return origin_of(sim, scope);
    const HitContext words{InstanceMemory(sim, instance).aim()};
    scope.hit = &words;
    return origin_of(sim, scope);
}

void queue_commands_of(Sim& sim, const Instance& instance, const Commands& commands, EventId cause) {
    queue_commands(sim, commands, hook_origin(sim, instance, cause));
}

void queue_host_call(Sim& sim, std::function<void(EventId)> call) {
    if (try_to_queue(sim, nullptr, {.guards = sim.scratch.active_guards, .cause = sim.scratch.host_cause})) {
        sim.scratch.host_calls.push_back(std::move(call));
    }
}

Slice active_guards_with(Sim& sim, const ReactionGuard& guard) {
    auto& guards = sim.scratch.guards;
    const Slice held = sim.scratch.active_guards;
    const Slice longer{static_cast<std::uint32_t>(guards.size()), held.size + 1};
    guards.resize(longer.first + longer.size, guard);
    std::copy_n(guards.begin() + held.first, held.size, guards.begin() + longer.first);
    return longer;
}

void activate_guards(Sim& sim, std::span<const ReactionGuard> guards) {
    if (guards.empty()) return;
    sim.scratch.active_guards = append(sim.scratch.guards, guards);
    sim.scratch.has_aftermath = true;
}

}  // namespace spellbench::rules
