#pragma once

#include "editor/tables/fresh_names.hpp"
#include "editor/tables/mapped/mapping.hpp"
#include "editor/tables/merge/exchange_log.hpp"
#include "editor/tables/sheets/row_reader.hpp"
#include "editor/tables/workbook/field_path.hpp"

namespace spellbench::tables {

/// A cell as the type that its column declares, for `extra`. Null for an empty cell.
Json declared_value(const RowReader& row, const SheetColumn& column);

/// The entries of a cell that is a list, by the separator that its column declares or else by `|`.
std::vector<std::string_view> list_entries(const RowReader& row, const SheetColumn& column);

/// Turns cells into fields' values, with the table's words and units turned into the project's.
class MappedValues {
public:
    MappedValues(const Mapping& mapping, const Declarations& project, const ExchangeLog& log)
        : words_(mapping.words), log_(log), tags_(project) {}

    /// Nothing, and an error, if `text` does not fit the field.
    std::optional<Json> value(const RowReader& row, const SheetColumn& column, std::string_view text,
                              const FieldPath& path, const ColumnMapping& mapping);

private:
    [[nodiscard]] std::string_view meaning(std::string_view word) const;
    std::string valid_name(std::string_view name, Referent kind);
    [[nodiscard]] std::string formula(std::string_view text) const;

    const std::map<std::string, std::string>& words_;
    const ExchangeLog& log_;
    TagSpeller tags_;
};

}  // namespace spellbench::tables
