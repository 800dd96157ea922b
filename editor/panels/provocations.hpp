#pragma once

#include <string>

#include "runtime/assets/assets.hpp"

// What must happen in a preview for its subject to show what it does.
namespace spellbench {

/// Gives an actor or an action the tags that the conditions under `keys` ask for, or nothing would happen.
void meet_conditions(Json& holder, const Json& subject, std::initializer_list<std::string_view> keys);

/// Adds to `scenario`, whose `dummy` has `effect` from its `caster` for `span`, the wounds that it heals and the
/// actions that its shield and its reactions wait for. What those need joins `assets`. `life` is empty if there is
/// none.
void provoke(const Json& effect, Time span, const std::string& life, Assets& assets, Json& scenario);

}  // namespace spellbench
