#pragma once

#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/outgoing.hpp"
#include "editor/tables/source.hpp"

namespace spellbench::tables {

/// Reads a folder of skill, action, move, monster and map tables, for what has changed in them since they were last
/// imported or exported. All that the tables cannot hold stays in the project's assets.
Incoming read_darkgod(const Source& source, const Assets& project);

/// The tables as they were imported, with the project's changes.
Outgoing write_darkgod(const Assets& project, const Source& folder);

}  // namespace spellbench::tables
