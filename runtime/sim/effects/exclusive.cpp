#include "runtime/sim/effects/exclusive.hpp"

#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/objects/ties.hpp"

namespace spellbench::rules {
namespace {

TieKey given_key(Sim& sim, ActorSlot source) { return tie_key(Holder::Giver, sim[source].id); }

/// The other instances that count, oldest first.
ScratchList<InstanceSlot> rivals_of(Sim& sim, InstanceSlot newest, const ExclusiveDef& rule) {
    auto rivals = sim.scratch.borrow<InstanceSlot>();
    const auto consider = [&](InstanceSlot slot) {
        const bool is_from_its_source = rule.by == ExclusiveBy::Target || sim[slot].source == sim[newest].source;
        if (slot != newest && is_from_its_source && matches(sim[sim[slot].effect], rule.tag)) rivals.push_back(slot);
    };
    if (rule.by != ExclusiveBy::SourceAnywhere) {
        for (const InstanceSlot slot : oldest_first(sim, sim[newest].target)) consider(slot);
        return rivals;
    }
    for (const Tied& given : still_tied(sim, given_key(sim, sim[newest].source))) consider({given.slot});
    std::ranges::sort(rivals, {}, [&](InstanceSlot slot) { return sim[slot].id; });
    return rivals;
}

}  // namespace

void list_with_source(Sim& sim, InstanceSlot slot) {
    if (sim[sim[slot].effect].is_listed_by_source) tie(sim, given_key(sim, sim[slot].source), tied(sim, slot));
}

SPELLBENCH_NOINLINE void keep_to_exclusive(Sim& sim, InstanceSlot newest, const EvalScope& scope) {
    list_with_source(sim, newest);
    const EffectDef& effect = sim[sim[newest].effect];
    if (!effect.exclusive) return;
    const std::uint32_t limit = as_count(evaluate(sim, effect.exclusive->limit, scope).value);
    auto ending = rivals_of(sim, newest, *effect.exclusive);
    if (matches(effect, effect.exclusive->tag)) ending.push_back(newest);
    ending.resize(ending.size() - std::min<std::size_t>(ending.size(), limit));

    // Settling may remove others of them, so it waits until all have gone.
    auto targets = sim.scratch.borrow<ActorSlot>();
    EventId last_removal = scope.cause;
    for (const InstanceSlot slot : ending) {
        targets.push_back(sim[slot].target);
        blame_instance(sim, newest);
        last_removal = remove_instance(sim, slot, Removal::Overflow, scope.cause);
    }
    for (const ActorSlot target : targets) settle(sim, target, last_removal);
}

}  // namespace spellbench::rules
