#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "editor/tables/merge/exchange_log.hpp"
#include "editor/tables/sheets/sheet.hpp"
#include "editor/tables/workbook/sections.hpp"

namespace spellbench::tables {

/// The hidden sheet of a workbook: a fingerprint of each row as it was exported, under a hash of its id.
struct ExportRecord {
    /// Differs for every export that has other content, or follows another import.
    std::string id;
    /// A hash of the name that the workbook or folder was given.
    std::string name_hash;
    RowPrints rows;

    /// Version 1 of the sheet held the rows themselves, and their folders.
    struct ReadableRow {
        Json object;
        std::string folder;
    };
    std::map<std::string, ReadableRow> readable_rows;

    /// Of the project's rows. `name` is that of the workbook or folder.
    static ExportRecord of(const Assets& project, std::string_view name);
    static ExportRecord read(const Sheet& sheet, Problems& problems);
    [[nodiscard]] Sheet sheet() const;

    [[nodiscard]] std::string key_of(const Section& section, std::string_view row_id) const;
    /// Equal values in two rows have different hashes, and none can be looked up without the row's id.
    [[nodiscard]] std::uint64_t salt_of(const Section& section, std::string_view row_id) const;
    [[nodiscard]] std::string print_of(const Section& section, std::string_view row_id, const Json& object) const;
    [[nodiscard]] bool was_named(std::string_view name) const;
};

}  // namespace spellbench::tables
