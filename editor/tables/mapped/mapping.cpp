#include "editor/tables/mapped/mapping.hpp"

#include <algorithm>

#include "editor/project/trimmed.hpp"
#include "editor/tables/mapped/proposal.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::string_view rounding = "ceil(";

std::map<std::string, std::string> kept_targets(const Json& kept) {
    std::map<std::string, std::string> targets;
    for (const auto& [column, target] : kept["columns"].members()) targets[heading_key(column)] = target.text();
    return targets;
}

/// Files are often renamed as they grow: `skill_v9`, `skill_v10`.
Json find_kept(const Table& table, std::string_view name, const Assets& project) {
    const Json& all = value_in(project, kept_mappings_pointer);
    if (const Json* named = all.find(name)) return *named;
    for (const auto& [other_name, kept] : all.members()) {
        const auto targets = kept_targets(kept);
        const auto is_kept = [&](const SheetColumn& column) {
            return targets.contains(heading_key(column_name(column)));
        };
        if (targets.size() == table.columns.size() && std::ranges::all_of(table.columns, is_kept)) return kept;
    }
    return {};
}

}  // namespace

std::string ColumnMapping::target() const {
    const std::string scaled = times == 1 ? field : concat(field, '*', times);
    return round_up ? concat(rounding, scaled, ')') : scaled;
}

ColumnMapping ColumnMapping::parse(std::string_view column, std::string_view target) {
    ColumnMapping mapping{std::string(trimmed(column))};
    target = trimmed(target);
    mapping.round_up = target.starts_with(rounding) && target.ends_with(')');
    if (mapping.round_up) target = target.substr(rounding.size(), target.size() - rounding.size() - 1);
    if (const std::size_t star = target.rfind('*'); star != std::string_view::npos) {
        if (const auto times = Number::parse(trimmed(target.substr(star + 1)))) {
            mapping.times = *times;
            target = target.substr(0, star);
        }
    }
    mapping.field = trimmed(target);
    return mapping;
}

void Mapping::assign(std::size_t column, ColumnMapping mapping) {
    for (ColumnMapping& other : columns) {
        if (other.field == mapping.field && other.field != ColumnMapping::left_out)
            other = ColumnMapping::parse(other.column, ColumnMapping::to_extra);
    }
    columns[column] = std::move(mapping);
}

std::string column_name(const SheetColumn& column) {
    if (!column.name.empty()) return column.name;
    return column.label.empty() ? "column " + column_letters(column.position) : column.label;
}

Mapping mapping_for(const Table& table, std::string_view name, const Assets& project, std::optional<AssetKind> kind) {
    const Json kept = find_kept(table, name, project);
    const auto kept_kind = from_word<AssetKind>(kept["kind"].text());
    if (!kind) kind = kept_kind ? *kept_kind : propose_kind(table);
    Mapping mapping = propose_mapping(table, *kind, project);
    if (kind != kept_kind) return mapping;
    const auto targets = kept_targets(kept);
    for (ColumnMapping& column : mapping.columns) {
        const auto target = targets.find(heading_key(column.column));
        column =
            ColumnMapping::parse(column.column, target == targets.end() ? ColumnMapping::to_extra : target->second);
    }
    for (const auto& [word, meaning] : kept["words"].members()) mapping.words[word] = meaning.text();
    return mapping;
}

Json mapping_json(const Mapping& mapping) {
    Json columns = Json::object(), words = Json::object();
    for (const ColumnMapping& column : mapping.columns) columns.set(column.column, column.target());
    for (const auto& [word, meaning] : mapping.words) words.set(word, meaning);
    Json kept = Json::object({{"kind", word_for(mapping.kind)}, {"columns", columns}});
    if (!mapping.words.empty()) kept.set("words", std::move(words));
    return kept;
}

}  // namespace spellbench::tables
