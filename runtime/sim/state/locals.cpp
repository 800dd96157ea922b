#include "runtime/sim/state/locals.hpp"

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/state/dry_run.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

DryRun::Locals* imagined_locals(Sim& sim, LocalsId locals) {
    return sim.host.dry_run != nullptr ? sim.host.dry_run->find(locals) : nullptr;
}

}  // namespace

SPELLBENCH_NOINLINE LocalsId add_locals(Sim& sim) {
    const LocalsId id{++sim.state.locals_made};
    sim.state.locals[id] = {};
    sim.scratch.unused_locals.push_back(id);
    sim.scratch.has_aftermath = true;
    return id;
}

SPELLBENCH_NOINLINE void start_data(Sim& sim, std::span<const DataDef> data, const EvalScope& scope) {
    TracedMath work(sim);
    for (const DataDef& datum : data) {
        const TracedValue start = evaluate(sim, datum.start, scope);
        if (!datum.start.is_constant()) work.note(work.named(start, Meaning::Datum, {}, datum.name.text));
        put_datum(sim, scope.locals, {datum.name.symbol, start.value});
    }
}

Number* find_datum(Sim& sim, LocalsId locals, Symbol name) {
    const Locals* found = sim.state.locals.find(locals);
    DryRun::Locals* imagined = found == nullptr ? imagined_locals(sim, locals) : nullptr;
    if (found == nullptr && imagined == nullptr) return nullptr;
    const std::span<Datum> data = found != nullptr ? sim[found->data] : std::span(imagined->data);
    const auto datum = std::ranges::find(data, name, &Datum::name);
    return datum == data.end() ? nullptr : &datum->value;
}

void put_datum(Sim& sim, LocalsId locals, Datum datum) {
    if (Number* value = find_datum(sim, locals, datum.name)) {
        *value = datum.value;
    } else if (Locals* found = sim.state.locals.find(locals)) {
        sim.pool<Datum>().push(found->data, datum);
    }
}

void set_datum(Sim& sim, LocalsId locals, Datum datum, EventId cause) {
    put_datum(sim, locals, datum);
    const Locals* found = sim.state.locals.find(locals);
    if (found == nullptr || !found->instance) return;
    const InstanceSlot instance = found->instance;
    refresh_held(sim, instance, &ModifierDef::reads_data, cause);
    note_new_strength(sim, sim[instance]);
    wake_machine_of(sim, sim[instance].target);
}

Time elapsed_of(Sim& sim, LocalsId locals) {
    const Locals* found = sim.state.locals.find(locals);
    if (found == nullptr) return 0;
    if (found->began == unset) return found->elapsed;
    return std::max(Time{}, (found->instance ? clock_time(sim, sim[found->instance]) : sim.now()) - found->began);
}

Time time_left_of(Sim& sim, LocalsId locals) {
    const Locals* found = sim.state.locals.find(locals);
    if (found == nullptr) {
        const DryRun::Locals* imagined = imagined_locals(sim, locals);
        return imagined != nullptr ? imagined->left : Time{};
    }
    return found->instance ? time_left(sim, sim[found->instance]).value_or(for_ever) : found->left;
}

void stop_counting(Sim& sim, LocalsId locals) {
    Locals* found = sim.state.locals.find(locals);
    if (found == nullptr) return;
    found->elapsed = elapsed_of(sim, locals);
    found->left = time_left_of(sim, locals);
    found->began = unset;
    found->instance = {};
}

}  // namespace spellbench::rules
