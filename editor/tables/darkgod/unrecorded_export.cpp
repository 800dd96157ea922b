#include "editor/tables/darkgod/unrecorded_export.hpp"

#include <algorithm>

#include "editor/tables/darkgod/darkgod.hpp"
#include "editor/tables/merge/asset_ids.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::tables::darkgod {
namespace {

/// By row id.
std::map<std::string, Json> skill_cells(const GameTables& tables) {
    Problems ignored;
    std::map<std::string, Json> cells;
    for (const GameRow& row : tables.rows(TableKind::Skills, ignored)) cells.emplace(row.id(), row.all_cells());
    return cells;
}

/// They have the same name, and most of their other cells agree.
bool is_same_skill(const Json& exported, const Json& read) {
    const auto agrees = [&](const JsonMember& cell) { return read[cell.key] == cell.value; };
    return exported["skillName"] == read["skillName"] &&
           std::ranges::count_if(exported.members(), agrees) * 2 > std::ssize(exported.members());
}

}  // namespace

std::optional<Assets> with_unrecorded_export(const Assets& project, const GameTables& tables, const Source& folder) {
    const Outgoing outgoing = write_darkgod(project, folder);
    Json settings = *project.settings.value;
    for (const Edit& edit : outgoing.record.edits)
        set_at(settings, std::get<SetValue>(edit).pointer, std::get<SetValue>(edit).value);
    Assets recorded = project;
    recorded.settings.value = std::make_shared<const Json>(std::move(settings));

    Problems ignored;
    const ExchangeLog before(project, log_name), after(recorded, log_name);
    const std::map<std::string, Json> read = skill_cells(tables);
    bool has_numbered_skill = false;
    for (const auto& [row, exported] : skill_cells(game_tables_of(outgoing.files, ignored))) {
        const std::string key = row_id_key(Referent::Skill, row);
        if (before.ids.contains(key) || !after.ids.contains(key)) continue;
        const auto found = read.find(row);
        if (found == read.end() || !is_same_skill(exported, found->second)) return std::nullopt;
        has_numbered_skill = true;
    }
    return has_numbered_skill ? std::optional(std::move(recorded)) : std::nullopt;
}

}  // namespace spellbench::tables::darkgod
