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

/// Judges the cast, records a refusal, or begins it.
std::optional<Refusal> cast_skill(Sim& sim, const CastRequest& request);

/// Begins a cast that `judge_cast` has just passed, unless it is blocked. `is_root` cuts the chain of causes there.
std::optional<Refusal> begin_cast(Sim& sim, CastRequest request, CastTerms& terms, bool is_root);

/// Gives the caster a cast with no timers yet. `cast` has all else set.
Slot<Cast> add_cast(Sim& sim, Cast cast);
/// No slot: the caster is no longer busy.
void set_running_cast(Sim& sim, ActorSlot caster, Slot<Cast> cast);
/// `place` counts through its moves, its hits and then its end.
void schedule_cast_item(Sim& sim, Slot<Cast> slot, std::size_t place, Time delay);

void run_due_cast_item(Sim& sim, const Timer& timer);
Time cast_end_time(Sim& sim, Slot<Cast> running);

/// The running cast, if there is one. The caster is left to be settled.
void interrupt_cast(Sim& sim, ActorSlot caster, EventId cause);
void interrupt_if_forbidden(Sim& sim, ActorSlot caster, EventId cause);

/// Drops every move and hit that the actor's casts have pending. Their ends go too if it is no longer present.
void drop_pending_casts(Sim& sim, ActorSlot caster, EventId cause);

}  // namespace spellbench::rules
