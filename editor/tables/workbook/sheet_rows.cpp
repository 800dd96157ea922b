#include "editor/tables/workbook/sheet_rows.hpp"

#include <set>

#include "editor/project/trimmed.hpp"
#include "editor/tables/workbook/flatten.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

/// Saving a file may change its line ends, the spaces around a cell, and how a number is spelled.
bool says_the_same(const Cell& exported, std::string text) {
    if (exported.type == CellType::Number) return Number::parse(text) == Number::parse(exported.text);
    std::string original = exported.text;
    std::erase(original, '\r');
    std::erase(text, '\r');
    return trimmed(text) == trimmed(original);
}

std::string joined_text(const RowReader& row, const std::vector<const SheetColumn*>& pieces) {
    std::string text;
    for (const SheetColumn* piece : pieces) text += written_text(row, *piece);
    return text;
}

/// `area` and `area.radius` cannot both be filled in.
void check_overlaps(const RowReader& row, const std::map<std::string, const SheetColumn*>& filled) {
    for (const auto& [pointer, column] : filled) {
        // Nor can `damage.amount` and `damage.1.amount`. Items sort before fields.
        const std::string owner = concat(parent_pointer(pointer), '/');
        const auto first = filled.lower_bound(owner);
        if (owner.ends_with("/damage/") && step_index(pointer_steps(first->first.substr(owner.size() - 1)).front()) &&
            !step_index(pointer.substr(owner.size())))
            row.error(column, concat(first->second->name, " is filled in too; empty one of the two"));
        for (std::string_view outer = parent_pointer(pointer); !outer.empty(); outer = parent_pointer(outer)) {
            if (const auto other = filled.find(std::string(outer)); other != filled.end()) {
                row.error(column, concat(other->second->name, " is filled in too; empty one of the two"));
            }
        }
    }
}

}  // namespace

std::string_view field_heading(std::string_view heading) { return heading.substr(0, heading.find('+')); }

SheetRows::SheetRows(const Table& table, const Section& section, Problems& problems) : section_(section) {
    const SheetColumn *id = table.column("id"), *folder = table.column(folder_heading);
    for (const SheetColumn& column : table.columns) {
        if (&column == id || &column == folder) continue;
        std::string trouble = "it has no heading";
        auto path =
            column.name.empty() ? std::nullopt : find_field_path(*section.shape, field_heading(column.name), trouble);
        if (!path) {
            const SourceLocation place = table.place(table.heading, column.position);
            problems.push_back(place.warning(concat("this column is left out: ", trouble)));
            continue;
        }
        // Keys in `extra` may differ in case alone; they then count by their own spelling.
        const std::string heading = path->heading();
        auto known = by_heading_.try_emplace(fold_case(heading), FieldColumns{*path}).first;
        if (known->second.path.heading() != heading)
            known = by_heading_.try_emplace('=' + heading, FieldColumns{*path}).first;
        FieldColumns& field = known->second;
        if (!field.pieces.empty() && field_heading(column.name) == column.name) {
            const SourceLocation place = table.place(table.heading, column.position);
            problems.push_back(place.error(concat("two columns are headed '", column.name, "'; delete one")));
        }
        field.pieces.push_back(&column);
        by_position_[column.position] = &field;
    }
}

Json SheetRows::texts(const RowReader& row) const {
    Json texts = Json::list();
    for (const Cell& cell : row.row().cells) {
        const auto found = by_position_.find(cell.column);
        if (found != by_position_.end() && found->second->pieces.front()->position == cell.column)
            texts.push(joined_text(row, found->second->pieces));
    }
    return texts;
}

RowObject SheetRows::read(const RowReader& row, const Json& base) const {
    RowObject object(base.is_object() ? base : Json::object());
    std::set<const FieldColumns*> settled;
    std::map<std::string, const SheetColumn*> filled;
    std::vector<std::pair<FieldPath, const FieldColumns*>> changed;
    for (const FlatField& flat : flatten(base, *section_.shape)) {
        auto found = by_heading_.find('=' + flat.path.heading());
        if (found == by_heading_.end()) found = by_heading_.find(fold_case(flat.path.heading()));
        if (found == by_heading_.end()) continue;
        const FieldColumns& field = found->second;
        settled.insert(&field);
        const std::string text = joined_text(row, field.pieces);
        // Earlier versions wrote a division without brackets.
        if (says_the_same(flat.cell(), text) ||
            (flat.value->is_text() && flat.path.takes_ranks() && flat.value->text() == text)) {
            object.set(flat.path, *flat.value, row, *field.pieces.front());
            filled[flat.path.pointer()] = field.pieces.front();
        } else if (text.empty()) {
            object.clear(flat.path);
        } else {
            changed.emplace_back(flat.path, &field);
        }
    }
    for (const Cell& cell : row.row().cells) {
        const auto found = by_position_.find(cell.column);
        if (found != by_position_.end() && settled.insert(found->second).second)
            changed.emplace_back(found->second->path, found->second);
    }
    for (const auto& [heading, field] : by_heading_) {
        if (field.path.is_rank) object.clear(field.path);
    }
    const auto base_column = by_heading_.find(std::string(based_on_key));
    const bool inherits = base_column == by_heading_.end() ? base.find(based_on_key) != nullptr
                                                           : !joined_text(row, base_column->second.pieces).empty();
    for (const auto& [path, field] : changed) {
        const SheetColumn& column = *field->pieces.front();
        const std::string text = joined_text(row, field->pieces);
        if (text.empty()) continue;
        const bool removes = inherits && removes_field(text, path);
        if (auto value = removes ? std::optional(Json()) : field_value(row, column, text, path)) {
            object.set(path, std::move(*value), row, column);
            filled[path.pointer()] = &column;
        }
    }
    check_overlaps(row, filled);
    return object;
}

}  // namespace spellbench::tables
