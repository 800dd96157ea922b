#include "editor/tables/merge/exchange_log.hpp"

#include <algorithm>

#include "editor/project/import_settings.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::size_t most_exchanges = 24;

int serial_in(const Json& value) {
    constexpr std::int64_t highest = 1'000'000'000;
    return static_cast<int>(std::clamp<std::int64_t>(value.number().value_or(Exchange::none).whole(), -1, highest));
}

/// Empty if that exchange is not among them.
const RowPrints& rows_of_serial(const std::vector<Exchange>& exchanges, int serial) {
    static const RowPrints none;
    const auto found = std::ranges::find(exchanges, serial, &Exchange::serial);
    return found == exchanges.end() ? none : found->rows;
}

/// An exchange is stored as its differences from its parent, with null for a row that it lacks.
Json changed_rows(const RowPrints& parent, const RowPrints& rows) {
    Json changes = Json::object();
    for (const auto& [key, print] : rows) {
        const auto old = parent.find(key);
        if (old == parent.end() || old->second != print) changes.members().push_back({key, print});
    }
    for (const auto& [key, print] : parent) {
        if (!rows.contains(key)) changes.members().push_back({key, Json()});
    }
    return changes;
}

void follow_renames(ExchangeLog& log, const Assets& project, AssetKind kind) {
    const auto renamed = renamed_assets(project, kind);
    for (const auto& [former, present] : renamed) {
        for (Exchange& exchange : log.exchanges) {
            auto row = exchange.rows.extract(AssetKey{kind, former}.pointer());
            if (row) exchange.rows.try_emplace(AssetKey{kind, present}.pointer(), std::move(row.mapped()));
        }
    }
    const std::string prefix = AssetKey{kind, ""}.pointer();
    for (auto& [row, id] : log.ids) {
        if (const auto found = renamed.find(id); found != renamed.end() && row.starts_with(prefix)) id = found->second;
    }
}

}  // namespace

ExchangeLog::ExchangeLog(const Assets& project, std::string_view format_name) : format(format_name) {
    const Json& stored = value_in(project, pointer());
    for (const auto& [row, id] : stored["ids"].members()) ids[row] = id.text();
    made_rows = stored["made_rows"];
    for (const Json& entry : stored["exchanges"].items()) {
        Exchange exchange{.serial = std::max(serial_in(entry["serial"]), 1),
                          .parent = serial_in(entry["parent"]),
                          .is_export = entry["export"].is_true(),
                          .path = entry["path"].text(),
                          .workbook = entry["workbook"].text()};
        // A merge in version control can leave the serials out of order.
        if (!exchanges.empty()) exchange.serial = std::max(exchange.serial, exchanges.back().serial + 1);
        if (exchange.parent >= exchange.serial) exchange.parent = Exchange::none;
        exchange.rows = rows_of_serial(exchanges, exchange.parent);
        for (const auto& [key, print] : entry["rows"].members()) {
            exchange.rows[key] = print.text();
            if (print.is_null()) exchange.rows.erase(key);
        }
        exchanges.push_back(std::move(exchange));
        if (exchanges.size() == 2 * most_exchanges) break;
    }
    for (const AssetKind kind : asset_kinds) follow_renames(*this, project, kind);
}

void ExchangeLog::add(Exchange exchange) {
    exchange.serial = exchanges.empty() ? 1 : exchanges.back().serial + 1;
    for (Exchange& earlier : exchanges) {
        if (earlier.path == exchange.path && earlier.workbook == exchange.workbook) earlier.path.clear();
    }
    exchanges.push_back(std::move(exchange));
    while (exchanges.size() > most_exchanges) {
        // One that a later exchange with the same file has replaced is missed the least.
        const auto oldest = std::ranges::min_element(exchanges, {}, [](const Exchange& e) { return !e.path.empty(); });
        for (Exchange& later : exchanges) {
            if (later.parent == oldest->serial) later.parent = oldest->parent;
        }
        exchanges.erase(oldest);
    }
}

RowPrints& ExchangeLog::latest_rows() {
    if (exchanges.empty()) add({});
    return exchanges.back().rows;
}

Json ExchangeLog::json() const {
    Json stored;
    for (const auto& [row, id] : ids) {
        if (!stored.find("ids")) stored.set("ids", Json::object());
        stored.find("ids")->members().push_back({row, id});
    }
    if (!made_rows.is_null()) stored.set("made_rows", made_rows);
    Json entries;
    for (const Exchange& exchange : exchanges) {
        Json& entry = entries.push(Json::object({{"serial", exchange.serial}}));
        if (exchange.parent != Exchange::none) entry.set("parent", exchange.parent);
        if (exchange.is_export) entry.set("export", true);
        if (!exchange.path.empty()) entry.set("path", exchange.path);
        if (!exchange.workbook.empty()) entry.set("workbook", exchange.workbook);
        entry.set("rows", changed_rows(rows_of_serial(exchanges, exchange.parent), exchange.rows));
    }
    if (!entries.is_null()) stored.set("exchanges", std::move(entries));
    return stored;
}

std::string ExchangeLog::pointer() const { return child_pointer(exchange_logs_pointer, format); }

std::optional<SetValue> log_edit(const Assets& project, const ExchangeLog& log, Problems& problems) {
    SetValue edit{log.pointer(), log.json()};
    if (edit.value.is_null() || edit.value == value_in(project, edit.pointer)) return std::nullopt;
    for (const std::string_view outer : {parent_pointer(exchange_logs_pointer), exchange_logs_pointer}) {
        if (const Json& holder = value_in(project, outer); holder.is_null() || holder.is_object()) continue;
        problems.push_back(SourceLocation{project.settings.file}.error(
            concat("'", outer.substr(1), "' must be an object, in { }: imports and exports keep their records there")));
        return std::nullopt;
    }
    return edit;
}

std::map<std::string, std::string, std::less<>> renamed_assets(const Assets& project, AssetKind kind) {
    std::map<std::string, std::string, std::less<>> renamed;
    for (const auto& [id, asset] : project[kind]) {
        for (const Json& former : (*asset.value)["former_ids"].items()) {
            if (!project[kind].contains(former.text())) renamed.emplace(former.text(), id);
        }
    }
    return renamed;
}

}  // namespace spellbench::tables
