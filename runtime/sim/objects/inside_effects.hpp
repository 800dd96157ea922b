#pragma once

#include <optional>

#include "runtime/sim/effects/application.hpp"

namespace spellbench::rules {

/// Applies an `inside` effect, with no expiry of its own. Nothing if it was refused.
std::optional<Hold> hold_effect(Sim& sim, Application application, Time linger);
/// The instance goes if no zone holds it any more and it has no time of its own left, which is `linger` at least.
void release_hold(Sim& sim, const Hold& hold, Time linger, EventId cause);

}  // namespace spellbench::rules
