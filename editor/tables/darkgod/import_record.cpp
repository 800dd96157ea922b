#include <algorithm>

#include "editor/tables/darkgod/reading.hpp"

namespace spellbench::tables::darkgod {
namespace {

/// The games fail on a fraction where they read a whole number, so an export writes one only where it found one.
Json columns_beyond_whole_numbers(const GameTable& table) {
    Json names = Json::list();
    for (const Spellings& spellings : layout_of(table.kind()).columns) {
        const SheetColumn* column = table.column(spellings.front());
        const auto is_whole = [&](const SheetRow& row) {
            return text_at(row, column).find_first_not_of("0123456789-| ") == std::string_view::npos;
        };
        if (!std::ranges::all_of(table.table().rows, is_whole)) names.push(spellings.front());
    }
    return names;
}

Json table_record(const ImportState& reading, const GameTable& game_table) {
    const Table& table = game_table.table();
    Json columns = Json::list();
    for (const SheetColumn& column : table.columns) {
        if (!column.name.empty()) columns.push(column.name);
    }
    Json record = Json::object({{"columns", columns}, {"not_whole", columns_beyond_whole_numbers(game_table)}});
    if (table.format == SheetFormat::Xml) record.set("file", table.file);
    Json rows = game_table.kind() == TableKind::Maps ? reading.maps_without_waves : Json();
    if (game_table.kind() == TableKind::Actions) rows = reading.actions_without_areas;
    if (game_table.kind() == TableKind::Moves) {
        for (const GameRow& row : reading.rows(TableKind::Moves)) rows.push(row.all_cells());
    }
    record.set("rows", std::move(rows));
    return record;
}

}  // namespace

Json import_record(const ImportState& reading) {
    Json record = Json::object({{"ids", reading.ids.record()}});
    for (const TableKind kind : table_kinds) {
        if (const auto& table = reading.tables[kind]; table && table->table().columns.size() > 1)
            record.set(layout_of(kind).name, table_record(reading, *table));
    }
    return record;
}

}  // namespace spellbench::tables::darkgod
