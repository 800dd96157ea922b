#pragma once

#include <span>
#include <string>

#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/outgoing.hpp"
#include "editor/tables/sheets/table.hpp"

// The translator's workbook: a sheet for each language, with a row for each name and description.
namespace spellbench::tables {

/// One file, called `name`. With no `languages`, it has all of the project's.
Outgoing write_translations(const Assets& project, std::span<const std::string> languages, std::string name);

/// Whether the table is a sheet of such a workbook, or a CSV file saved from one.
bool is_translation_sheet(const Table& table);

/// Adds the translations that were changed or confirmed since the export.
void read_translations(std::span<const Table> sheets, const Assets& project, Incoming& incoming);

}  // namespace spellbench::tables
