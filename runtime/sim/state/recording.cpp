#include "runtime/sim/state/recording.hpp"

#include "runtime/sim/state/dry_run.hpp"

namespace spellbench::rules {

SPELLBENCH_NOINLINE EventId record_text(Sim& sim, EventKind kind, EventId cause, ActorSlot source, ActorSlot target,
                                        Symbol symbol, std::string_view text) {
    return record(sim, kind, cause, [&](Event& event) {
        event.source = sim.id_of(source);
        event.target = sim.id_of(target);
        event.item = static_cast<std::uint32_t>(sim.host.log->texts.keep(symbol, text));
    });
}

SPELLBENCH_NOINLINE Refusal refuse(Sim& sim, Refusal reason, EventId cause, const Attempt& attempt) {
    attach_notes(sim, record(sim, EventKind::Refused, cause, [&](Event& event) {
                     event.detail = static_cast<std::uint8_t>(reason);
                     event.source = sim.id_of(attempt.source);
                     event.target = sim.id_of(attempt.target);
                     event.effect = attempt.effect;
                     event.skill = attempt.skill;
                 }));
    return reason;
}

SPELLBENCH_NOINLINE EventId record_fault(Sim& sim, Fault fault, EventId cause, std::string_view message) {
    if (DryRun* dry_run = sim.host.dry_run) {
        if (!dry_run->fault) dry_run->fault = fault;
        return EventId::None;
    }
    ++sim.state.faults;
    return record(sim, EventKind::Fault, cause, [&](Event& event) {
        event.detail = static_cast<std::uint8_t>(fault);
        event.item = static_cast<std::uint32_t>(sim.host.log->texts.keep(symbol_of(message), message));
    });
}

}  // namespace spellbench::rules
