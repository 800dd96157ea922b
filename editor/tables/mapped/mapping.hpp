#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/tables/sheets/table.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench::tables {

/// Where the cells of one column go.
struct ColumnMapping {
    static constexpr std::string_view to_id = "id", to_extra = "extra", left_out = "-";

    std::string column;
    /// One of the three above, or a heading such as `hits.1.damage.amount`. With `*` for the number, the cell is a
    /// list that has an entry for each item.
    std::string field;
    Number times = 1;
    bool round_up = false;

    /// `cooldown*0.001`, `ceil(hits.1.damage.amount)`
    [[nodiscard]] std::string target() const;
    /// The reverse.
    static ColumnMapping parse(std::string_view column, std::string_view target);
};

/// How someone else's table becomes assets.
struct Mapping {
    AssetKind kind = AssetKind::Skill;
    std::vector<ColumnMapping> columns;  ///< One for each of the table's.
    /// The table's words and what they stand for: in formulas, and for choices and names.
    std::map<std::string, std::string> words;

    /// A column that had that field goes to `extra` instead.
    void assign(std::size_t column, ColumnMapping mapping);
};

/// What a mapping calls that column: its heading, or else its label or letter.
std::string column_name(const SheetColumn& column);

/// The mapping that the project keeps under that name or for the same columns. What it lacks is proposed from the
/// headings. Asking for another `kind` than the kept one proposes everything afresh.
Mapping mapping_for(const Table& table, std::string_view name, const Assets& project,
                    std::optional<AssetKind> kind = {});

/// Where in the settings a project keeps it, and in what form.
inline constexpr std::string_view kept_mappings_pointer = "/extra/tables";
Json mapping_json(const Mapping& mapping);

}  // namespace spellbench::tables
