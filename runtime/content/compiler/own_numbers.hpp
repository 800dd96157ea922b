#pragma once

#include "runtime/content/compiler/compilation.hpp"
#include "runtime/content/own_numbers.hpp"

namespace spellbench {

/// Takes the names of a skill's or an effect's `values` and `data`, so that formulas can read them in any order.
OwnNumbers declare_own_numbers(const Cursor& asset);

/// Checks the values, and compiles the data. `scope` is the asset's, and points to `own`.
void read_own_numbers(const Cursor& asset, OwnNumbers& own, const Scope& scope, Compilation& compilation);

}  // namespace spellbench
