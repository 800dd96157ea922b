#pragma once

#include "editor/tables/formats.hpp"

namespace spellbench::tables {

/// Reads the files that `outgoing` would replace, and lists in it whatever an import of them would still bring, or
/// could not bring.
void check_overwrite(ExportFormat format, const Assets& project, const Source& target, Outgoing& outgoing);

}  // namespace spellbench::tables
