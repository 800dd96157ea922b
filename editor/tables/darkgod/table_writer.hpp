#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/project/disk/file_changes.hpp"
#include "editor/tables/darkgod/layout.hpp"
#include "editor/tables/source_location.hpp"

namespace spellbench::tables::darkgod {

/// One table that is being exported, with the file name, columns and spare rows that it was imported with.
class TableWriter {
public:
    using Cells = std::map<int, std::string>;

    TableWriter(TableKind kind, const Assets& project, Problems& problems);

    [[nodiscard]] std::string_view name() const { return layout_of(kind_).name; }
    [[nodiscard]] bool is_wanted() const { return !record_.is_null() || !rows_.empty(); }
    [[nodiscard]] bool has_column(std::string_view usual) const;
    /// Whether the game can read that as a row's id.
    [[nodiscard]] bool takes_id(std::string_view id) const;

    /// Makes the row if it is new.
    Cells& row(const std::string& id);
    [[nodiscard]] bool has_row(const std::string& id) const { return rows_.contains(id); }
    /// Keeps `new_id` above that id.
    void keep_clear_of(const std::string& id);
    /// A number above all its ids so far.
    std::string new_id() { return std::to_string(++highest_id_); }

    /// 0 for a cell that is empty or no number.
    [[nodiscard]] Number number(const Cells& cells, std::string_view usual) const;
    /// Adds the column if the table lacks it, unless the cell is empty or 0.
    void set(Cells& cells, std::string_view heading, std::string text);
    /// Sets the cells that an asset's `extra` holds.
    void set_extra(Cells& cells, const Json& extra, const SourceLocation& place);
    /// Rounded, with a warning, unless that column has had fractions.
    Number whole(std::string_view usual, Number value, const SourceLocation& place);

    [[nodiscard]] FileChange file() const;

private:
    /// Numbers sort by their value.
    struct ById {
        bool operator()(const std::string& a, const std::string& b) const {
            return a.size() != b.size() ? a.size() < b.size() : a < b;
        }
    };

    int add_column(std::string_view heading);

    TableKind kind_;
    const Json& record_;
    Problems& problems_;
    std::vector<std::string> headings_;
    std::map<std::string, int> positions_;  ///< By the `heading_key` of each spelling.
    std::map<std::string, Cells, ById> rows_;
    std::int64_t highest_id_ = 1000;
};

}  // namespace spellbench::tables::darkgod
