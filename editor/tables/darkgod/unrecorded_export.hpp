#pragma once

#include <optional>

#include "editor/tables/darkgod/game_tables.hpp"

namespace spellbench::tables::darkgod {

/// Recognises tables that were exported from this project although it has no record of their row ids, as when a
/// teammate has not shared that yet. Returns the project with the record that such an export would have left.
std::optional<Assets> with_unrecorded_export(const Assets& project, const GameTables& tables, const Source& folder);

}  // namespace spellbench::tables::darkgod
