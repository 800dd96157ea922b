#pragma once

#include <functional>
#include <initializer_list>

#include "editor/tables/darkgod/table_writer.hpp"
#include "editor/tables/merge/exchange_log.hpp"

namespace spellbench::tables::darkgod {

/// Asset id → row id.
using RowIds = std::map<std::string, std::string, std::less<>>;

/// One asset that is being written to a row. It collects what the row cannot hold, for one warning.
class AssetRow {
public:
    AssetRow(AssetKind kind, std::string_view id, const Asset& asset, Problems& problems);

    /// In canonical form, so that no default counts as something to hold.
    [[nodiscard]] const Json& value() const { return value_; }
    [[nodiscard]] const SourceLocation& place() const { return place_; }

    /// `field` is as a heading names it: `hits.2.effects`.
    void cannot_hold(std::string_view field);
    /// All the fields of `object` but these are lost. `prefix` is empty, or leads to it and ends in a dot.
    void holds_only(const Json& object, std::string_view prefix, std::initializer_list<std::string_view> keys);
    /// 0 for a formula, which is lost, and the first of a rank list.
    Number constant(const Json& field, std::string_view name);
    void report_losses();

private:
    Json value_;
    SourceLocation place_;
    Problems& problems_;
    std::string lost_;
};

/// One export in progress. Each step below adds to it, and needs those above it.
struct ExportState {
    const Assets& project;
    ExchangeLog& log;
    Problems& problems;
    OwnIds ids{project};
    TableWriter skills{TableKind::Skills, project, problems};
    TableWriter actions{TableKind::Actions, project, problems};
    TableWriter moves{TableKind::Moves, project, problems};
    TableWriter monsters{TableKind::Monsters, project, problems};
    TableWriter maps{TableKind::Maps, project, problems};
    RowIds skill_ids, monster_ids;

    /// Makes a row for each asset that `belongs`. One whose id the game could not read is given a number, which the
    /// log keeps for good.
    RowIds make_rows(AssetKind kind, TableWriter& table,
                     const std::function<bool(std::string_view, const Json&)>& belongs);
    [[nodiscard]] AssetRow asset_row(AssetKind kind, std::string_view id) const;
};

void write_skills(ExportState& writing);
void write_monsters(ExportState& writing);
void write_maps(ExportState& writing);

/// All the tables, even of a project with errors. The ids of new rows are added to `log`.
std::vector<FileChange> table_files(const Assets& written, ExchangeLog& log, Problems& problems);

/// Empty if the asset has no row.
std::string row_id_in(const RowIds& ids, std::string_view asset);

}  // namespace spellbench::tables::darkgod
