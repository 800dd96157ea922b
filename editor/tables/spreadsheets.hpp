#pragma once

#include <optional>
#include <vector>

#include "editor/tables/mapped/mapped_table.hpp"
#include "editor/tables/source.hpp"

namespace spellbench::tables {

/// The spreadsheets of a file or a folder, read once, so that their mappings can be tried out.
class Spreadsheets {
public:
    Spreadsheets(const Source& source, const Assets& project);

    /// Other people's tables, each with the mapping that the project keeps or else a proposed one.
    std::vector<MappedTable>& mapped() { return mapped_; }
    [[nodiscard]] const std::vector<MappedTable>& mapped() const { return mapped_; }

    /// A project's own workbook or a translator's is merged three ways, a folder of DarkGod's tables is read as such,
    /// and any other table by its mapping.
    [[nodiscard]] Incoming read(const Assets& project) const;

private:
    void sort_out(std::vector<Sheet> sheets, const Assets& project);

    Source source_;  ///< For a project's own sheets, their workbook or folder.
    Problems problems_, left_out_;
    std::optional<Sheet> exported_;
    std::vector<Table> own_, translations_;
    std::vector<MappedTable> mapped_;
    bool is_darkgod_ = false;
};

}  // namespace spellbench::tables
