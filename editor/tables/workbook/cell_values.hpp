#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/sheets/row_reader.hpp"
#include "editor/tables/workbook/field_path.hpp"

namespace spellbench::tables {

/// A cell's text with its spaces, as the designer wrote it; empty if the cell is empty or broken.
std::string_view written_text(const RowReader& row, const SheetColumn& column);

/// Whether `text`, in a row that has a base, removes the inherited field.
bool removes_field(std::string_view text, const FieldPath& path);

/// What `text`, from that column's cell, means for the field. Nothing, and an error, if it does not fit.
std::optional<Json> field_value(const RowReader& row, const SheetColumn& column, std::string_view text,
                                const FieldPath& path);

/// Puts an object together from the cells of its row, and remembers which cell gave what.
class RowObject {
public:
    explicit RowObject(Json start) : object_(std::move(start)) {}

    void set(const FieldPath& path, Json value, const RowReader& row, const SheetColumn& column);
    /// Removes the field, and the objects that held nothing else.
    void clear(const FieldPath& path);

    /// Closes the gaps in its lists. One among the cells of a rank list is an error.
    Json finish();
    std::vector<PartPlace> take_parts() { return std::move(parts_); }

private:
    /// A rank list that is given as a row of cells.
    struct RankCells {
        FieldPath path;  ///< Of the whole list.
        std::map<std::size_t, std::pair<Json, const SheetColumn*>> values;
        std::optional<RowReader> row;
    };

    RankCells& cells_of(const FieldPath& rank);
    void join_ranks(const RankCells& cells);

    Json object_;
    std::map<std::string, RankCells> ranks_;  ///< By pointer.
    std::vector<PartPlace> parts_;
    std::vector<std::pair<std::string, Json>> percentages_;  ///< By pointer.
    std::set<std::string, std::greater<>> lists_;            ///< Pointers, inner lists first.
};

}  // namespace spellbench::tables
