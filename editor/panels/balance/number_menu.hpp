#pragma once

#include <string>

#include "editor/analysis/balance/tunable.hpp"

namespace spellbench {

struct PanelContext;

/// The number at `address`. Where an actor inherits it, its value is the inherited one.
balance::Tunable tunable_at(const Assets& assets, const std::string& address);

/// Gives the last item, which shows the value at `pointer`, a right-click menu for sweeping each number in it.
void offer_number_menu(PanelContext& context, const std::string& pointer);
/// The rows of that menu, for a menu that has others.
void number_menu_items(PanelContext& context, const std::string& pointer);

}  // namespace spellbench
