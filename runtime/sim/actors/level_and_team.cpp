#include "runtime/sim/actors/level_and_team.hpp"

#include <algorithm>

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/attributes/own_formulas.hpp"
#include "runtime/sim/objects/sleeping_zones.hpp"
#include "runtime/sim/skills/passives.hpp"
#include "runtime/sim/state/lifetimes.hpp"

namespace spellbench::rules {
namespace {

bool reads_level(const Formula& formula) { return std::ranges::count(formula.code, Op::Level, &Node::op) != 0; }

}  // namespace

void set_level(Sim& sim, ActorSlot actor, Number level, EventId cause) {
    const Number old_level = std::exchange(sim[actor].level, level);
    if (level == old_level) return;
    passives_changed(sim, actor);
    // The changes are all worked out first, as one default may read another attribute.
    TracedMath work(sim);
    auto attributes = sim.scratch.borrow<AttributeId>();
    auto changes = sim.scratch.borrow<TracedValue>();
    for (const AttributeId attribute : sim.db().spawn_order) {
        const AttributeDef& definition = sim[attribute];
        const Formula* own = own_value(definition_of(sim, sim[actor]).attributes, attribute);
        const auto reads_it = [](const std::optional<Formula>& formula) { return formula && reads_level(*formula); };
        if (reads_it(definition.derived) || reads_it(definition.min) || reads_it(definition.max))
            mark_dirty(sim, actor, attribute, true);
        const bool is_life_of_a_corpse = attribute == sim.db().life && !sim[actor].alive;
        if (definition.derived || is_life_of_a_corpse || !reads_level(own != nullptr ? *own : definition.start))
            continue;
        attributes.push_back(attribute);
        changes.push_back(start_change_since(sim, work, actor, attribute, old_level, cause));
    }
    // In spawn order, so that each bound has moved before the base within it does.
    auto bases = sim.scratch.borrow<TracedValue>();
    for (const AttributeId attribute : attributes) bases.push_back(traced_base(sim, work, actor, attribute));
    propagate(sim, cause);
    for (std::size_t i = 0; i < attributes.size(); ++i)
        set_base(sim, work, actor, attributes[i], work.add(bases[i], changes[i]), cause);
    wake_machine_of(sim, actor);
}

void set_team(Sim& sim, ActorSlot actor, const Name& team) {
    if (sim[actor].team == team.symbol) return;
    SpatialIndex& index = sim[actor].alive ? sim.indexes.space : sim.indexes.corpses;
    index.remove(actor);
    if (sim[actor].alive && --sim.state.living_by_team[sim[actor].team] == 0)
        sim.state.living_by_team.erase(sim[actor].team);
    name_team(sim, actor, team.text);
    sim[actor].alive ? join_the_living(sim, actor) : index.add(sim, actor);
    sim.indexes.weakest.forget();
    wake_counters_of_the_living(sim);
    wake_machine_of(sim, actor);
    disturb_zones(sim, actor);
    // Its own zones, wherever they are, now have other enemies.
    wake_zones_of(sim, actor);
}

}  // namespace spellbench::rules
