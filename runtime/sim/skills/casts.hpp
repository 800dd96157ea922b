#pragma once

#include "runtime/sim/skills/readiness.hpp"

namespace spellbench::rules {

/// Orders the steps of one cast that fall due together. `End` comes last.
enum class CastPart : std::uint8_t { Move, Hit, Landing, End };

/// One step of a cast, packed into its timer's rank.
struct CastItem {
    static constexpr std::uint64_t part_range = index_of(CastPart::End) + 1;
    static constexpr std::uint64_t index_range = std::uint64_t{1} << 22U;

    std::uint64_t serial = 0;
    CastPart part = CastPart::End;
    std::uint32_t index = 0;

    static CastItem of_rank(std::uint64_t rank) {
        return {rank / index_range / part_range, static_cast<CastPart>(rank / index_range % part_range),
                static_cast<std::uint32_t>(rank % index_range)};
    }
    [[nodiscard]] std::uint64_t rank() const { return (serial * part_range + index_of(part)) * index_range + index; }
};

/// What `aim` means for it.
inline HitContext words_of_cast(Sim& sim, const Cast& cast) {
    return {cast.aim.size != 0 ? std::optional(sim[cast.aim].front()) : std::nullopt};
}

/// From now on `cast.held` keeps the value that it has.
void end_hold(Sim& sim, const Cast& cast);

/// What its skill's formulas read while it runs.
inline EvalScope scope_of(Sim& sim, const Cast& cast, const HitContext& words, EventId cause) {
    EvalScope scope = skill_scope(sim, {cast.caster, cast.skill, cast.target, cause}, cast.level, &words);
    scope.cast = cast.memory;
    scope.locals = cast.locals;
    return scope;
}

/// `cast` must not have been freed yet.
void queue_cast_hook(Sim& sim, const Cast& cast, const Commands& hook, EventId cause);

/// Gives the caster a cast with no timers yet. `cast` has all else set.
Slot<Cast> add_cast(Sim& sim, Cast cast);
/// No slot: the caster is no longer busy.
void set_running_cast(Sim& sim, ActorSlot caster, Slot<Cast> cast);
/// `place` counts through its moves, its hits and then its end.
void schedule_cast_item(Sim& sim, Slot<Cast> slot, std::size_t place, Time delay);

void drop_cast_items(Sim& sim, Slot<Cast> slot, std::size_t first, std::size_t end);
void run_due_cast_item(Sim& sim, const Timer& timer);
Time cast_end_time(Sim& sim, Slot<Cast> running);

/// The running cast, if there is one. The caster is left to be settled.
void interrupt_cast(Sim& sim, ActorSlot caster, EventId cause);
void interrupt_if_forbidden(Sim& sim, ActorSlot caster, EventId cause);

/// Drops every move and hit that the actor's casts have pending. Their ends go too if it is no longer present.
void drop_pending_casts(Sim& sim, ActorSlot caster, EventId cause);

}  // namespace spellbench::rules
