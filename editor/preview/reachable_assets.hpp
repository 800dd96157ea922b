#pragma once

#include <span>
#include <string>
#include <vector>

#include "editor/project/asset_key.hpp"

// What an asset leads to, and what it needs in order to be played.
namespace spellbench {

/// The settings, `roots`, and every asset that those lead to: all that is needed to compile them.
Assets assets_reached_from(const Assets& assets, std::span<const AssetKey> roots);
/// Whether the scenario may cast or apply `subject`. That an actor has learned a skill is not enough.
bool comes_into_play(const Assets& assets, const AssetKey& subject, const std::string& scenario);

/// The names that an effect reads as `caller.name`.
std::vector<std::string> caller_names(const Asset& effect);

/// Whether any of these effects or skills counts turns and not seconds.
bool counts_turns(const Assets& assets);

/// Whether this formula calls a dice function.
bool rolls_dice(const std::string& formula);
/// Whether the seed may change what these assets do.
bool rolls_dice(const Assets& assets);

}  // namespace spellbench
