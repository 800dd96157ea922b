#pragma once

#include <span>
#include <string>
#include <vector>

#include "editor/tables/merge/exchange_log.hpp"
#include "runtime/assets/referent.hpp"

namespace spellbench::tables {

/// The id of the asset for each of the rows that are called so. A row keeps its asset whatever the order of the rows,
/// and after the asset is renamed; `log` remembers the pairs for that. No row is given one of the `reserved` ids.
std::vector<std::string> asset_ids_for(std::span<const std::string> rows, Referent kind, const Assets& project,
                                       ExchangeLog& log, std::span<const std::string> reserved = {});

/// The key of a row in `ExchangeLog::ids`.
std::string row_id_key(Referent kind, std::string_view row);

}  // namespace spellbench::tables
