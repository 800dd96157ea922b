#include "editor/tables/darkgod/table_writer.hpp"

#include <algorithm>

#include "editor/tables/sheets/xml_table.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::darkgod {
namespace {

bool is_game_integer(std::string_view id) {
    constexpr std::size_t most_digits = 9;
    return !id.empty() && id.size() <= most_digits && id.find_first_not_of("0123456789") == std::string_view::npos;
}

bool can_head_a_column(std::string_view heading) {
    return is_xml_name(heading.substr(heading.starts_with('@') ? 1 : 0));
}

}  // namespace

TableWriter::TableWriter(TableKind kind, const Assets& project, Problems& problems)
    : kind_(kind), record_(record_in(project)[layout_of(kind).name]), problems_(problems) {
    const std::vector<Json>& recorded = record_["columns"].items();
    const auto id = std::ranges::find(recorded, "id", [](const Json& column) { return heading_key(column.text()); });
    add_column(id == recorded.end() ? "ID" : id->text());
    for (const Json& column : recorded) {
        if (can_head_a_column(column.text())) add_column(column.text());
    }
    for (const Spellings& spellings : layout_of(kind).columns) {
        const auto used =
            std::ranges::find_if(spellings, [&](std::string_view spelling) { return has_column(spelling); });
        if (used != spellings.end()) positions_[heading_key(spellings.front())] = add_column(*used);
        if (recorded.empty()) add_column(spellings.front());
    }
    for (const Json& kept : record_["rows"].items()) {
        set_extra(row(kept[headings_.front()].text()), kept, SourceLocation{project.settings.file});
    }
}

int TableWriter::add_column(std::string_view heading) {
    const auto [known, is_new] = positions_.try_emplace(heading_key(heading), headings_.size());
    if (is_new) headings_.emplace_back(heading);
    return known->second;
}

bool TableWriter::has_column(std::string_view usual) const { return positions_.contains(heading_key(usual)); }

bool TableWriter::takes_id(std::string_view id) const {
    return is_game_integer(id) || lists_name(record_["not_whole"], "ID");
}

void TableWriter::keep_clear_of(const std::string& id) {
    if (is_game_integer(id)) highest_id_ = std::max<std::int64_t>(highest_id_, std::stoll(id));
}

TableWriter::Cells& TableWriter::row(const std::string& id) {
    keep_clear_of(id);
    return rows_[id];
}

Number TableWriter::number(const Cells& cells, std::string_view usual) const {
    const auto cell = has_column(usual) ? cells.find(positions_.at(heading_key(usual))) : cells.end();
    return cell == cells.end() ? 0 : Number::parse(cell->second).value_or(0);
}

void TableWriter::set(Cells& cells, std::string_view heading, std::string text) {
    if (text.empty() || (text == "0" && !has_column(heading))) return;
    cells[add_column(heading)] = std::move(text);
}

void TableWriter::set_extra(Cells& cells, const Json& extra, const SourceLocation& place) {
    for (const auto& [heading, value] : extra.members()) {
        if (value.is_list() || value.is_object() || !can_head_a_column(heading)) {
            problems_.push_back(place.warning(concat("extra.", heading, " is left out: it cannot be a column")));
        } else {
            cells[add_column(heading)] = value.is_boolean() ? concat(value.is_true() ? 1 : 0) : value.text();
        }
    }
}

Number TableWriter::whole(std::string_view usual, Number value, const SourceLocation& place) {
    if (value.is_whole() || lists_name(record_["not_whole"], usual)) return value;
    problems_.push_back(
        place.warning(concat(usual, " holds whole numbers, so ", value, " is written as ", round(value))));
    return round(value);
}

FileChange TableWriter::file() const {
    Table table;
    for (const std::string& heading : headings_)
        table.columns.push_back({static_cast<int>(table.columns.size()), heading});
    for (const auto& [id, cells] : rows_) {
        SheetRow& written = table.rows.emplace_back();
        written.add(0, id);
        for (const auto& [column, text] : cells) {
            if (column != 0) written.add(column, text);
        }
    }
    // The recorded name may come from someone else's project, and must not lead out of the folder.
    const std::string& name = record_["file"].text();
    const bool is_plain = fold_case(name).ends_with(".xml") && name.find_first_of("/\\:") == std::string::npos;
    return {is_plain ? name : concat(layout_of(kind_).name, ".xml"), write_xml_table(table)};
}

}  // namespace spellbench::tables::darkgod
