#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "editor/widgets/theme.hpp"
#include "spellbench/content.hpp"

// Finding problems by place in `PanelContext::problems`, whose order makes that quick.
namespace spellbench {

/// Puts problems in that order.
void sort_for_lookup(Problems& problems);

/// Those at `pointer` or inside what is there, errors first.
std::vector<const Problem*> problems_within(const Problems& problems, std::string_view pointer);
std::optional<Severity> worst_within(const Problems& problems, std::string_view pointer);

Colour ink_of(Severity severity);
std::string_view symbol_of(Severity severity);

}  // namespace spellbench
