#include "runtime/sim/skills/signals.hpp"

#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/hits.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

std::optional<std::uint32_t> next_waiting_hit(Sim& sim, const Cast& cast, std::string_view signal,
                                              std::uint32_t first) {
    const SkillDef& skill = sim[cast.skill];
    for (std::uint32_t index = first; index < skill.hits.size(); ++index) {
        const HitDef& hit = sim.db().hit_of(cast.skill, index);
        if (hit.signal == signal && waits_for_signal(sim, hit) && sim[cast.timers][skill.moves.size() + index])
            return index;
    }
    return std::nullopt;
}

/// Returns which repeat this landing is. Those beyond its `repeat` count as the last.
Number count_landing(Sim& sim, const Cast& cast, std::uint32_t index) {
    const auto repeats = sim[cast.repeats];
    const auto repeat = std::ranges::find(repeats, index, &Repeat::hit);
    if (repeat == repeats.end()) return 0;
    const Number done = repeat->done;
    if (repeat->count < 0 || done + 1 < repeat->count) repeat->done += 1;
    return done;
}

}  // namespace

CastHandle handle_of(Sim& sim, Slot<Cast> cast) {
    if (!cast) return CastHandle::None;
    return CastHandle{static_cast<std::uint64_t>(sim[sim[cast].caster].id) << 32U | (sim[cast].serial & UINT32_MAX)};
}

Slot<Cast> find_cast(Sim& sim, CastHandle cast) {
    const ActorSlot caster = sim.slot_of(caster_of(cast));
    if (!caster) return {};
    for (const Slot<Cast> each : sim[sim[caster].casts]) {
        if (handle_of(sim, each) == cast) return each;
    }
    return {};
}

bool land_signal(Sim& sim, const calls::Land& call, std::uint32_t first) {
    const Slot<Cast> slot = find_cast(sim, call.cast);
    const auto index = slot ? next_waiting_hit(sim, sim[slot], call.signal, first) : std::nullopt;
    if (!index) return false;
    const Cast cast = sim[slot];
    const bool has_more = next_waiting_hit(sim, cast, call.signal, *index + 1).has_value();

    HitUse use{.entry = {0, sim[cast.skill].hits[*index]},
               .skill = cast.skill,
               .index = *index,
               .words = words_of_cast(sim, cast),
               .cause = cast.event};
    use.context = scope_of(sim, cast, use.words, cast.event);
    use.words.repeat = count_landing(sim, cast, *index);
    const Targets targets = sim.db().hit_of(cast.skill, *index).picking.targets;
    const bool takes_reports = call.targets && targets != Targets::Self && targets != Targets::Summons;
    launch_hit(sim, use, 0, takes_reports ? &*call.targets : nullptr);
    // As among timed hits, the commands of one run before the next is launched.
    if (has_more) queue_host_call(sim, [&sim, call, next = *index + 1](EventId) { land_signal(sim, call, next); });
    return true;
}

}  // namespace spellbench::rules
