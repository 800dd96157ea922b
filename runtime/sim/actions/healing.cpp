#include "runtime/sim/actions/healing.hpp"

#include "runtime/sim/actions/death.hpp"
#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"

namespace spellbench::rules {

SPELLBENCH_NOINLINE std::optional<Refusal> heal(Sim& sim, Action action, TracedValue amount) {
    if (!sim[action.target].alive) {
        return refuse(sim, Refusal::Dead, action.cause, {action.source, action.target, action.effect, action.skill});
    }
    TracedMath work(sim);
    action.amount =
        work.not_negative(work.named(amount, Meaning::Amount, {.effect = action.effect, .skill = action.skill}));
    fire_on_both(sim, action, ActionPoint::BeforeGiveCure, ActionPoint::BeforeReceiveCure);
    if (action.blocked) {
        record_block(sim, action);
        return Refusal::Blocked;
    }

    action.cause = record(sim, EventKind::Heal, action.cause, [&](Event& event) {
        event.source = sim[action.source].id;
        event.target = sim[action.target].id;
        event.effect = action.effect;
        event.skill = action.skill;
        event.origin = action.origin;
        event.credit = credit_for(sim, action.source);
        event.values[0] = action.amount.value;
    });
    const TracedValue total = work.named(action.amount, Meaning::Total);
    work.note_on(action.cause, total);
    const TracedValue before = traced_base(sim, work, action.target, sim.db().life);
    set_base(sim, work, action.target, sim.db().life, work.add(before, total), action.cause);
    action.overheal = total.value - (life_of(sim, action.target) - before.value);
    if (Event* event = recorded(sim, action.cause)) event->values[1] = action.overheal;

    fire_on_both(sim, action, ActionPoint::AfterGiveCure, ActionPoint::AfterReceiveCure);
    return std::nullopt;
}

}  // namespace spellbench::rules
