#include "editor/tables/darkgod/writing.hpp"

#include <algorithm>
#include <set>

#include "editor/tables/darkgod/darkgod.hpp"
#include "editor/tables/darkgod/reading.hpp"
#include "editor/tables/merge/asset_ids.hpp"
#include "runtime/assets/based_on.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/rank_lists.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench::tables {
namespace darkgod {

AssetRow::AssetRow(AssetKind kind, std::string_view id, const Asset& asset, Problems& problems)
    : value_(canonical(*asset.value, shape_of(kind))),
      place_{asset.file, 0, concat(noun_for(referent_of(kind)), ' ', id)},
      problems_(problems) {
    if (asset.written) cannot_hold("based_on (what it inherits is written out)");
}

void AssetRow::cannot_hold(std::string_view field) { join_onto(lost_, ", ", field); }

void AssetRow::holds_only(const Json& object, std::string_view prefix, std::initializer_list<std::string_view> keys) {
    for (const JsonMember& field : object.members()) {
        if (field.key != "$schema" && field.key != "former_ids" && std::ranges::find(keys, field.key) == keys.end())
            cannot_hold(concat(prefix, field.key));
    }
}

Number AssetRow::constant(const Json& field, std::string_view name) {
    if (is_number_list(field)) {
        cannot_hold(concat("the ranks of ", name, " (written as rank 1)"));
        return field.items().front().number().value_or(0);
    }
    const auto number = field.is_null() ? 0 : Number::parse(field.text());
    if (!number) cannot_hold(concat("the formula in ", name, " (written as 0)"));
    return number.value_or(0);
}

void AssetRow::report_losses() {
    if (!lost_.empty()) problems_.push_back(place_.warning(concat("the tables cannot hold ", lost_)));
}

RowIds ExportState::make_rows(AssetKind kind, TableWriter& table,
                              const std::function<bool(std::string_view, const Json&)>& belongs) {
    const std::string prefix = row_id_key(referent_of(kind), "");
    RowIds logged_rows, row_ids;
    std::set<std::string, std::less<>> taken;
    for (const auto& [key, id] : log.ids) {
        if (!key.starts_with(prefix)) continue;
        logged_rows.emplace(id, *taken.emplace(key.substr(prefix.size())).first);
    }
    for (const JsonMember& made : log.made_rows[table.name()].members()) taken.insert(made.key);
    for (const std::string& row_id : taken) table.keep_clear_of(row_id);
    // A renamed asset keeps the row that it was last exchanged as.
    for (const auto& [former, id] : renamed_assets(project, kind)) {
        if (!table.takes_id(former) || taken.contains(former)) continue;
        table.keep_clear_of(former);
        logged_rows.emplace(id, former);
    }
    for (const auto& [id, asset] : project[kind]) {
        if (!belongs(id, *asset.value)) {
            problems.push_back(asset_row(kind, id).place().warning("the tables have no place for it"));
            continue;
        }
        std::string& row_id = row_ids[id] = row_id_in(logged_rows, id);
        if (row_id.empty() && table.takes_id(id) && !taken.contains(id)) row_id = id;
        if (!row_id.empty()) table.row(row_id);
    }
    for (auto& [id, row_id] : row_ids) {
        if (row_id.empty()) {
            row_id = table.new_id();
            table.row(row_id);
            problems.push_back(
                asset_row(kind, id).place().warning(concat("ids are numbers there, so it is row ", row_id)));
        }
        if (row_id != id) log.ids[prefix + row_id] = id;
    }
    return row_ids;
}

AssetRow ExportState::asset_row(AssetKind kind, std::string_view id) const {
    return {kind, id, project[kind].find(id)->second, problems};
}

std::string row_id_in(const RowIds& ids, std::string_view asset) {
    const auto found = ids.find(asset);
    return found == ids.end() ? "" : found->second;
}

std::vector<FileChange> table_files(const Assets& written, ExchangeLog& log, Problems& problems) {
    const FlatAssets flat(written);
    const Assets& project = flat.assets();
    ExportState writing{project, log, problems};
    // The ids of deleted assets are not given out again either.
    for (const Exchange& exchange : log.exchanges) {
        for (const auto& row : exchange.rows) {
            const AssetKey key = row.first.starts_with('/') ? address_of(row.first).asset : AssetKey{};
            if (key.kind == AssetKind::Skill) writing.skills.keep_clear_of(key.id);
            if (key.kind == AssetKind::Area) writing.actions.keep_clear_of(key.id);
            if (key.kind == AssetKind::Actor) writing.monsters.keep_clear_of(key.id);
            if (key.kind == AssetKind::Scenario) writing.maps.keep_clear_of(key.id);
        }
    }
    write_skills(writing);
    write_monsters(writing);
    write_maps(writing);
    for (const AssetKind kind : {AssetKind::Effect, AssetKind::Curve}) {
        for (const auto& [id, asset] : project[kind])
            problems.push_back(writing.asset_row(kind, id).place().warning("the tables have no place for it"));
    }
    problems.push_back(SourceLocation{project.settings.file}.warning(
        "the tables have no place for attributes, tags or damage stages"));
    for (const std::string_view key : {"clock", "shared_cooldowns"}) {
        if (project.settings.value->find(key))
            problems.push_back(SourceLocation{project.settings.file}.warning(concat("the tables cannot hold ", key)));
    }
    std::vector<FileChange> files{writing.skills.file(), writing.actions.file()};
    for (const TableWriter* table : {&writing.moves, &writing.monsters, &writing.maps}) {
        if (table->is_wanted()) files.push_back(table->file());
    }
    return files;
}

}  // namespace darkgod

Outgoing write_darkgod(const Assets& project, const Source& folder) {
    Outgoing outgoing{.record = {.label = "Export"}};
    ExchangeLog log(project, darkgod::log_name);
    Assets recorded = project;
    if (darkgod::record_in(project)["ids"].is_null()) {
        // Tables that were never imported number the project's own damage types.
        darkgod::OwnIds ids(project);
        ids.physical = "physical";
        ids.magic = "magic";
        const SetValue edit{"/extra/darkgod/ids", ids.record()};
        Json settings = *project.settings.value;
        if (const Json& extra = settings["extra"]; extra.is_null() || extra.is_object())
            set_at(settings, edit.pointer, edit.value);
        recorded.settings.value = std::make_shared<const Json>(std::move(settings));
        outgoing.record.edits.emplace_back(edit);
    }
    outgoing.files = darkgod::table_files(recorded, log, outgoing.problems);
    Exchange exchange{.is_export = true,
                      .path = folder.path_from_project(),
                      .rows = darkgod::prints_of_export(recorded, outgoing.files, log)};
    const auto earlier = std::ranges::find(log.exchanges, exchange.path, &Exchange::path);
    if (earlier == log.exchanges.end() || earlier->rows != exchange.rows) {
        if (!log.exchanges.empty())
            exchange.parent = (earlier == log.exchanges.end() ? log.exchanges.back() : *earlier).serial;
        log.add(std::move(exchange));
    }
    if (auto edit = log_edit(project, log, outgoing.problems)) outgoing.record.edits.emplace_back(std::move(*edit));
    return outgoing;
}

}  // namespace spellbench::tables
