#pragma once

#include <optional>
#include <span>

#include "editor/tables/merge/exchange_log.hpp"
#include "editor/tables/source.hpp"

namespace spellbench::tables {

/// The exchange that a file's edits start from: the one with its path or, for a file that was copied, renamed or
/// mailed, the one that its rows show it to come from. Where it cannot be told whether the file changed a value back or
/// never had the change, the result has a placeholder, so that the user is asked. Nothing if no exchange shares a row
/// with the file.
std::optional<Exchange> find_merge_base(std::span<const Exchange> known, const Source& source, const RowPrints& file);

}  // namespace spellbench::tables
