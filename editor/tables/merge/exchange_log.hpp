#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/transaction.hpp"
#include "runtime/assets/assets.hpp"

namespace spellbench::tables {

/// The fingerprint of each row of a file. An empty one marks a row that the file once had.
using RowPrints = std::map<std::string, std::string, std::less<>>;

/// What a file or folder held when it was imported or exported.
struct Exchange {
    static constexpr int none = -1;

    int serial = 0;     ///< Rises with each exchange. 0 is a workbook's own record of its export.
    int parent = none;  ///< The serial of the exchange that the file came from.
    bool is_export = false;
    std::string path;      ///< From the project's folder. Empty once a later exchange has used that path.
    std::string workbook;  ///< The id of the export that a workbook comes from.
    RowPrints rows;        ///< By bundle pointer. For a workbook, by its own keys, and only those that were edited.
};

/// What a project remembers of the files of one format. It is kept in the settings, so that it is undone with an
/// import and reaches teammates through version control.
struct ExchangeLog {
    ExchangeLog() = default;
    /// Reads it from the settings, and follows the assets that were renamed since.
    ExchangeLog(const Assets& project, std::string_view format_name);

    std::string format;               ///< Empty if nothing is to be remembered.
    std::vector<Exchange> exchanges;  ///< The latest last.
    /// The asset id of each row that has another id than its asset, by `/skills/ROW`.
    std::map<std::string, std::string, std::less<>> ids;
    /// For skill XML: by table and id, the rows that exports made for hits and moves.
    Json made_rows;

    /// Gives it a serial, and forgets the oldest exchange if there are too many.
    void add(Exchange exchange);
    /// For formats that are only imported: each row as the latest import of it had it, whatever the file's name.
    RowPrints& latest_rows();
    /// As the settings keep it under `pointer()`. Null if there is nothing to keep.
    [[nodiscard]] Json json() const;
    [[nodiscard]] std::string pointer() const;
};

/// The edit that stores the log. Nothing if the project has it already or, with an error, has no place for it.
std::optional<SetValue> log_edit(const Assets& project, const ExchangeLog& log, Problems& problems);

/// The present id of each asset of that kind, by each id that it had before and that no asset has now.
std::map<std::string, std::string, std::less<>> renamed_assets(const Assets& project, AssetKind kind);

}  // namespace spellbench::tables
