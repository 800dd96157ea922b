#pragma once

#include <string_view>

#include "runtime/core/json.hpp"

// What importers keep under `extra` in the settings. A game needs none of it.
namespace spellbench {

/// What was last imported from and exported to each file, by format.
inline constexpr std::string_view exchange_logs_pointer = "/extra/exchanged";

/// Removes only that.
void drop_exchange_logs(Json& settings);
/// Removes that, the mappings of tables, the layout of skill XML and Unreal's redirects.
void drop_import_settings(Json& settings);

}  // namespace spellbench
