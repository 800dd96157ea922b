#pragma once

#include <functional>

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
/// Where an actor stood as that step began. Nothing if it was not there.
std::optional<Vector> position_before_step(const Run& run, const Event& event, ActorId actor);
/// That step and then each later one, with or without events, until `visit` returns false or the run ends.
void explain_steps_from(const Run& run, const Event& event, const std::function<bool(ExplainedStep&)>& visit);

}  // namespace spellbench
