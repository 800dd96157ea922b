#pragma once

#include <span>

#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/outgoing.hpp"
#include "editor/tables/sheets/table.hpp"
#include "editor/tables/source.hpp"

// A project as a designer's workbook, and the way back.
namespace spellbench::tables {

/// One file, called `name`. The project has no errors.
Outgoing write_workbook_xlsx(const Assets& project, std::string name);
/// A file for each sheet.
Outgoing write_workbook_csv(const Assets& project, std::string_view folder_name);

/// Whether the table is a sheet of such a workbook. Without the hidden sheet, every heading must name a field.
bool is_workbook_sheet(const Table& table, bool has_exported_sheet);

/// Adds what the sheets have changed since they were last exported or imported. `exported` is null if that sheet is
/// gone; the rows then count as changes to the project as it is. `source` is the workbook, or the folder of CSV files.
void read_workbook(std::span<const Table> sheets, const Sheet* exported, const Source& source, const Assets& project,
                   Incoming& incoming);

}  // namespace spellbench::tables
