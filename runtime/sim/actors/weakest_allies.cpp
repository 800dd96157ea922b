#include "runtime/sim/actors/weakest_allies.hpp"

#include "runtime/sim/actions/death.hpp"

namespace spellbench::rules {

ActorSlot WeakestAllies::weakest_of(Sim& sim, Symbol team) {
    if (!built_) build(sim);
    for (auto& heap = teams_[team]; !heap.empty(); heap.pop_back()) {
        const ActorSlot actor = sim.slot_of(heap.front().id);
        if (actor && sim[actor].alive && life_of(sim, actor) == heap.front().life) return actor;
        std::ranges::pop_heap(heap, std::greater<>{});
    }
    return {};
}

SPELLBENCH_NOINLINE void WeakestAllies::life_changed(Sim& sim, ActorSlot actor) {
    auto& heap = teams_[sim[actor].team];
    heap.push_back({life_of(sim, actor), sim[actor].id});
    std::ranges::push_heap(heap, std::greater<>{});
    if (++entries_added_ > 4 * sim.state.actor_by_id.size() + 64) forget();
}

void WeakestAllies::build(Sim& sim) {
    std::erase_if(teams_, [&](const auto& team) { return sim.state.living_by_team.find(team.first) == nullptr; });
    for (auto& [team, heap] : teams_) heap.clear();
    entries_added_ = 0;
    built_ = true;
    sim.state.actor_by_id.for_each([&](ActorId /*id*/, ActorSlot actor) {
        if (sim[actor].alive) life_changed(sim, actor);
    });
}

}  // namespace spellbench::rules
