#include "editor/tables/merge/asset_ids.hpp"

#include "editor/tables/fresh_names.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

/// A row whose name is no valid id leaves that name on its asset.
std::map<std::string, std::string, std::less<>> ids_by_row_name(const Assets& project, AssetKind kind) {
    std::map<std::string, std::string, std::less<>> ids;
    for (const auto& [id, asset] : project[kind]) {
        const std::string& name = (*asset.value)["name"].text();
        if (!name.empty() && !is_id(name) && id.starts_with(to_id(name))) ids.emplace(name, id);
    }
    return ids;
}

}  // namespace

std::string row_id_key(Referent kind, std::string_view row) { return concat('/', bundle_key(kind), '/', row); }

std::vector<std::string> asset_ids_for(std::span<const std::string> rows, Referent kind, const Assets& project,
                                       ExchangeLog& log, std::span<const std::string> reserved) {
    FreshIds fresh(Declarations(project), kind);
    for (const std::string& id : reserved) fresh.reserve(id);
    // Two tables of one import may each have a row of that name.
    std::vector<std::string> keys, ids(rows.size());
    std::map<std::string_view, int> uses;
    for (const std::string& row : rows) {
        const int use = ++uses[row];
        keys.push_back(row_id_key(kind, use == 1 ? row : concat(row, '\n', use)));
    }
    const auto claim_from = [&](const auto& known, std::span<const std::string> names) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto found = known.find(names[i]);
            if (ids[i].empty() && found != known.end() && is_id(found->second) && fresh.reserve(found->second))
                ids[i] = found->second;
        }
    };
    claim_from(log.ids, keys);
    if (const auto asset_kind = asset_kind_of(kind)) {
        auto renamed = renamed_assets(project, *asset_kind);
        std::erase_if(renamed, [&](const auto& entry) { return uses.contains(entry.second); });
        claim_from(renamed, rows);
        claim_from(ids_by_row_name(project, *asset_kind), rows);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (ids[i].empty() && is_id(rows[i])) ids[i] = fresh.take(rows[i]);
    }
    // A row that is gone for now keeps its asset from a new row with a similar name.
    const std::string prefix = row_id_key(kind, "");
    for (const auto& [key, id] : log.ids) {
        if (key.starts_with(prefix)) fresh.reserve(id);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (ids[i].empty()) ids[i] = fresh.take(rows[i]);
        if (ids[i] != rows[i]) log.ids[keys[i]] = ids[i];
    }
    return ids;
}

}  // namespace spellbench::tables
