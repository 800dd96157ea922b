#pragma once

#include <span>
#include <string>
#include <vector>

#include "editor/panels/named.hpp"
#include "editor/panels/selection.hpp"

// Trying an effect or a skill out, with no scenario to set up.
namespace spellbench {

/// From the caster to the dummy, in metres.
inline constexpr Number trial_distance = 1;

/// The settings, `roots`, and every asset that those lead to: all that is needed to compile them.
Assets assets_reached_from(const Assets& assets, std::span<const Named> roots);
/// Whether the scenario may cast or apply `subject`. That an actor has learned a skill is not enough.
bool comes_into_play(const Assets& assets, const Named& subject, const Named& scenario);

/// The actor asset that lends the caster its attributes, or empty.
std::string caster_for(const Assets& assets, const Named& subject, const Trial& trial);
/// The time between repeats: the trial's own, or else a skill's cooldown, or a second.
Time interval_for(const Assets& assets, const Named& subject, const Trial& trial);
/// The names that an effect reads as `caller.name`.
std::vector<std::string> caller_names(const Asset& effect);

struct Preview {
    Assets assets;  ///< What the subject needs, and the scenario.
    std::string scenario;
};

/// A scenario in which a caster uses `subject`, an effect or a skill, on a dummy.
Preview preview_of(const Assets& assets, const Named& subject, const Trial& trial);

}  // namespace spellbench
