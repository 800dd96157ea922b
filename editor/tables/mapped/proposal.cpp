#include "editor/tables/mapped/proposal.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "editor/tables/fresh_names.hpp"
#include "editor/tables/sheets/row_reader.hpp"
#include "editor/tables/words.hpp"
#include "editor/tables/workbook/cell_values.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/names.hpp"

namespace spellbench::tables {
namespace {

/// By `heading_key`, in the form of `ColumnMapping::target`. A target counts for the kinds that have its field.
const std::map<std::string_view, std::string_view>& usual_headings() {
    static const std::map<std::string_view, std::string_view> targets = {
        {"skillname", "name"},
        {"名字", "name"},
        {"名称", "name"},
        {"技能名", "name"},
        {"description", "notes"},
        {"desc", "notes"},
        {"描述", "notes"},
        {"备注", "notes"},
        {"策划备注", "notes"},
        {"cooldownms", "cooldown*0.001"},
        {"durationms", "duration*0.001"},
        {"cooldown(s)", "cooldown"},
        {"duration(s)", "duration"},
        {"cooldown(ms)", "cooldown*0.001"},
        {"duration(ms)", "duration*0.001"},
        {"cdtime", "cooldown*0.001"},
        {"skilltime", "duration*0.001"},
        {"aniaction", "animation"},
        {"fxname", "fx"},
        {"damage", "hits.1.damage.amount"},
        {"damagetype", "hits.1.damage.type"},
        {"valueformula", "ceil(hits.1.damage.amount)"},
    };
    return targets;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::string folded = fold_case(text);
    return std::ranges::any_of(words, [&](std::string_view word) { return folded.find(word) != std::string::npos; });
}

/// Most, and not all, so that a mistyped cell is reported instead of sending its column to `extra`.
bool most_cells(const Table& table, const SheetColumn& column,
                const std::function<bool(const SheetRow&, std::string_view)>& fits) {
    std::ptrdiff_t balance = 0;
    for (const SheetRow& row : table.rows) {
        if (const std::string_view text = text_at(row, &column); !text.empty()) balance += fits(row, text) ? 1 : -1;
    }
    return balance >= 0;
}

/// The field that the heading names or usually means.
std::optional<ColumnMapping> mapping_by_heading(const Table& table, const SheetColumn& column, AssetKind kind) {
    const std::string name = column_name(column);
    const auto usual = usual_headings().find(heading_key(name));
    ColumnMapping mapping = ColumnMapping::parse(name, usual == usual_headings().end() ? name : usual->second);
    std::string trouble;
    const auto path = find_field_path(shape_of(kind), mapping.field, trouble);
    const auto fits = [&](const SheetRow& row, std::string_view text) {
        Problems ignored;
        return field_value(RowReader(table, row, "", ignored), column, text, *path).has_value();
    };
    if (!path || !most_cells(table, column, fits)) return std::nullopt;
    mapping.field = path->heading();
    if (path->field->unit == Unit::Seconds && mentions(column.label, {"毫秒", "(ms)", "millisecond"}))
        mapping.times = 0.001_n;
    return mapping;
}

/// A column of numbers, unless they are the ids of something else: `WeaponId0`.
bool is_statistic(const Table& table, const SheetColumn& column) {
    const std::string_view name =
        std::string_view(column.name).substr(0, column.name.find_last_not_of("0123456789") + 1);
    const std::string folded = fold_case(name);
    const auto is_number = [](const SheetRow&, std::string_view text) {
        return read_typed_number(text, DecimalMark::Point).value.has_value();
    };
    return !name.empty() && !folded.ends_with("id") && most_cells(table, column, is_number);
}

const SheetColumn* id_column_of(const Table& table) {
    if (const SheetColumn* id = table.column(id_headings)) return id;
    const auto named =
        std::ranges::find_if(table.columns, [](const SheetColumn& column) { return !column.name.empty(); });
    return named == table.columns.end() ? nullptr : &*named;
}

}  // namespace

AssetKind propose_kind(const Table& table) {
    const std::string names = table.file + ' ' + table.name;
    if (mentions(names, {"effect", "status", "buff", "效果", "状态"})) return AssetKind::Effect;
    if (mentions(names, {"skill", "abilit", "spell", "技能"})) return AssetKind::Skill;
    if (table.column({{"cooldown", "cooldownMs", "cdTime", "skillName", "hits.1.at"}})) return AssetKind::Skill;
    if (table.column({{"duration_policy", "period", "modifiers.1.attribute"}})) return AssetKind::Effect;
    return AssetKind::Actor;
}

Mapping propose_mapping(const Table& table, AssetKind kind, const Assets& project) {
    Mapping mapping{kind};
    const Declarations declared(project);
    std::map<std::string, std::string_view> known_attributes;
    for (const std::string_view id : declared.names(Referent::Attribute)) known_attributes[heading_key(id)] = id;
    FreshIds attributes(declared, Referent::Attribute);
    const SheetColumn* id = id_column_of(table);
    std::set<std::string> taken;
    for (const SheetColumn& column : table.columns) {
        ColumnMapping& chosen =
            mapping.columns.emplace_back(ColumnMapping::parse(column_name(column), ColumnMapping::to_extra));
        if (&column == id) {
            chosen.field = ColumnMapping::to_id;
        } else if (auto named = mapping_by_heading(table, column, kind); named && taken.insert(named->field).second) {
            chosen = std::move(*named);
        } else if (kind == AssetKind::Actor && is_statistic(table, column)) {
            const auto known = known_attributes.find(heading_key(column.name));
            chosen.field =
                "attributes." + attributes.take(known == known_attributes.end() ? column.name : known->second);
        }
    }
    return mapping;
}

}  // namespace spellbench::tables
