#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "editor/tables/sheets/table.hpp"

namespace spellbench::tables {

/// Reads the cells of one row as what their columns need, and reports those that are something else.
class RowReader {
public:
    /// `label` names the row in problems: `skill 101`.
    RowReader(const Table& table, const SheetRow& row, std::string label, Problems& problems)
        : table_(table), row_(row), label_(std::move(label)), problems_(problems) {}

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const SheetRow& row() const { return row_; }
    /// That of the whole row, if there is no such column.
    [[nodiscard]] SourceLocation place(const SheetColumn* column = nullptr) const;
    void error(const SheetColumn* column, std::string_view message) const;
    void warning(const SheetColumn* column, std::string_view message) const;

    /// Empty for a cell that is empty or broken.
    [[nodiscard]] std::string_view text(const SheetColumn* column) const;
    /// Nothing for an empty cell.
    [[nodiscard]] std::optional<Number> number(const SheetColumn* column) const;
    /// A number that is part of that column's cell.
    [[nodiscard]] std::optional<Number> number(const SheetColumn* column, std::string_view part) const;
    [[nodiscard]] std::optional<bool> flag(const SheetColumn* column) const;

private:
    const Table& table_;
    const SheetRow& row_;
    std::string label_;
    Problems& problems_;
};

}  // namespace spellbench::tables
