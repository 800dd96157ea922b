#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/project/disk/file_changes.hpp"
#include "editor/tables/darkgod/layout.hpp"
#include "editor/tables/fresh_names.hpp"
#include "editor/tables/sheets/row_reader.hpp"
#include "editor/tables/source.hpp"
#include "runtime/core/suggestion.hpp"

namespace spellbench::tables::darkgod {

/// One of the five tables, with its columns known by their usual spellings.
class GameTable {
public:
    GameTable(TableKind kind, Table table);

    [[nodiscard]] TableKind kind() const { return kind_; }
    [[nodiscard]] const Table& table() const { return table_; }
    /// Null if this table lacks it.
    [[nodiscard]] const SheetColumn* column(std::string_view usual) const;
    [[nodiscard]] bool becomes_field(const SheetColumn& column) const;

private:
    TableKind kind_;
    Table table_;
    std::map<std::string_view, std::size_t> known_;
};

class GameRow : public RowReader {
public:
    GameRow(const GameTable& table, const SheetRow& row, Problems& problems);

    [[nodiscard]] std::string_view id() const { return plain_id(text_at(row(), column("ID"))); }
    [[nodiscard]] const SheetColumn* column(std::string_view usual) const { return game_table_.column(usual); }
    /// 0 for an empty cell, as the games read it, with a warning.
    [[nodiscard]] Number amount(std::string_view usual) const;
    /// A cell of milliseconds, in seconds.
    [[nodiscard]] Time time(std::string_view usual) const;
    /// Null for an empty cell.
    [[nodiscard]] Json words(std::string_view usual) const;
    /// As `extra` keeps it.
    [[nodiscard]] Json kept(std::string_view usual) const;
    [[nodiscard]] std::vector<std::string_view> list(std::string_view usual) const;
    /// The cells that become no field, by heading.
    [[nodiscard]] Json unknown_cells() const;
    /// By heading.
    [[nodiscard]] Json all_cells() const;

private:
    const GameTable& game_table_;
};

/// The tables of one game. Rows without an id are dropped, and an id that is used twice is an error.
struct GameTables {
    std::array<std::optional<GameTable>, table_kinds.size()> by_kind;

    [[nodiscard]] const std::optional<GameTable>& operator[](TableKind kind) const {
        return by_kind[static_cast<std::size_t>(kind)];
    }
    /// None if there is no such table.
    [[nodiscard]] std::vector<GameRow> rows(TableKind kind, Problems& problems) const;
};

/// By its columns, whatever its file is called.
std::optional<TableKind> kind_of(const Table& table);

/// The tables that an export has made.
GameTables game_tables_of(const std::vector<FileChange>& files, Problems& problems);

/// One XML file stands for its folder.
Source folder_of_tables(Source source);

/// Reads a folder's XML tables or, if it has none, its spreadsheets.
GameTables read_game_tables(const Source& source, Problems& problems);

/// The imported rows of one table, for the rows that refer to them.
template <class Made>
class RowsById {
public:
    explicit RowsById(TableKind kind) : kind_(kind) {}

    void add(std::string_view id, Made made) { rows_.emplace(id, std::move(made)); }
    [[nodiscard]] const std::map<std::string, Made, std::less<>>& all() const { return rows_; }

    /// Null, and an error at that cell, if there is no such row.
    const Made* find(std::string_view id, const GameRow& from, std::string_view usual) {
        if (const auto found = rows_.find(plain_id(id)); found != rows_.end()) return &found->second;
        if (rows_.empty()) {
            if (std::exchange(said_to_be_missing_, true)) return nullptr;
            from.error(from.column(usual), from.column(usual)->name + " names " + std::string(id) +
                                               ", but the folder has no " + std::string(layout_of(kind_).name) +
                                               " table with rows; add it");
            return nullptr;
        }
        const std::string hint =
            suggester_.hint(id, rows_, [](const auto& row) { return std::string_view(row.first); });
        from.error(from.column(usual), from.column(usual)->name + " names " + std::string(id) + ", but the " +
                                           std::string(layout_of(kind_).name) + " table has no such row" +
                                           (hint.empty() ? "; add the row, or correct the id" : hint));
        return nullptr;
    }

private:
    TableKind kind_;
    std::map<std::string, Made, std::less<>> rows_;
    Suggester suggester_;
    bool said_to_be_missing_ = false;
};

}  // namespace spellbench::tables::darkgod
