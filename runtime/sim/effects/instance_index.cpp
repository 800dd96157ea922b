#include "runtime/sim/effects/instance_index.hpp"

#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"

namespace spellbench::rules {

InstanceIndex::Key InstanceIndex::key_for(Sim& sim, EffectId effect, ActorSlot source, InstanceId instance) {
    const auto& stacking = sim[effect].stacking;
    return {effect, stacking && stacking->by == StackBy::Source ? sim[source].id : ActorId::None, instance};
}

const InstanceIndex::Instances& InstanceIndex::of(Sim& sim, ActorSlot actor) {
    const auto [entry, is_new] = by_actor_.try_emplace(sim[actor].id);
    if (is_new) {
        for (const InstanceSlot slot : oldest_first(sim, actor)) add(sim, slot);
    }
    return entry->second;
}

SPELLBENCH_NOINLINE InstanceSlot InstanceIndex::to_join(Sim& sim, EffectId effect, ActorSlot source, ActorSlot target) {
    const Instances& instances = of(sim, target);
    const auto first = instances.lower_bound(key_for(sim, effect, source, InstanceId::None));
    const auto end = instances.upper_bound(key_for(sim, effect, source, InstanceId{UINT64_MAX}));
    return first == end ? InstanceSlot{} : std::prev(end)->second;
}

SPELLBENCH_NOINLINE bool InstanceIndex::may_ward_off(Sim& sim, const EffectDef& effect, ActorSlot target) {
    const Instances& instances = of(sim, target);
    // Among many different effects, a search for each costs more than going through those that give immunity.
    std::size_t searches_left = sim[target].responders.size / 16;
    for (auto entry = instances.begin(); entry != instances.end();) {
        const EffectId held = std::get<EffectId>(entry->first);
        if (searches_left-- == 0 || matches(effect, sim[held].immune_to)) return true;
        entry = instances.upper_bound({held, ActorId{UINT32_MAX}, InstanceId{UINT64_MAX}});
    }
    return false;
}

SPELLBENCH_NOINLINE void InstanceIndex::add(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const auto entry = by_actor_.find(sim[instance.target].id);
    if (entry != by_actor_.end())
        entry->second.emplace(key_for(sim, instance.effect, instance.source, instance.id), slot);
}

SPELLBENCH_NOINLINE void InstanceIndex::remove(Sim& sim, InstanceSlot slot) {
    const Instance& instance = sim[slot];
    const auto entry = by_actor_.find(sim[instance.target].id);
    if (entry == by_actor_.end()) return;
    entry->second.erase(key_for(sim, instance.effect, instance.source, instance.id));
    if (entry->second.size() < least_indexed / 2) by_actor_.erase(entry);
}

}  // namespace spellbench::rules
