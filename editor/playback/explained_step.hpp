#pragma once

#include "runtime/sim/explainer.hpp"
#include "spellbench/events.hpp"

namespace spellbench {

class Run;

/// One step, played again with explanation on: the real computation, which the run itself did not pay for.
struct ExplainedStep {
    EventId first = EventId::None, last = EventId::None;  ///< Its events.
    Explainer explainer;
};

/// `event` is one of the run's.
ExplainedStep explain_step(const Run& run, const Event& event);

}  // namespace spellbench
