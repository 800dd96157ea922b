#include "editor/tables/mapped/mapped_table.hpp"

#include <algorithm>
#include <set>

#include "editor/tables/mapped/declare_names.hpp"
#include "editor/tables/mapped/mapped_values.hpp"
#include "editor/tables/merge/asset_ids.hpp"
#include "editor/tables/sheets/summary_rows.hpp"
#include "editor/tables/workbook/cell_values.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/vocabulary.hpp"

namespace spellbench::tables {
namespace {

struct BoundColumn {
    const SheetColumn* column = nullptr;
    const ColumnMapping* mapping = nullptr;
    FieldPath path;
    /// For a list in one cell: the step of `path` that counts its entries.
    std::optional<std::size_t> spread_step;
};

struct AssetRowAt {
    const SheetRow* cells = nullptr;
    std::string_view written_id;
    std::size_t index = 0;  ///< Among the rows of its kind, in all the tables.
};

class MappedReader {
public:
    MappedReader(const MappedTable& source, const Assets& project, const Declarations& declared, Incoming& incoming)
        : table_(source.table),
          mapping_(source.mapping),
          project_(project),
          incoming_(incoming),
          values_(mapping_, declared, incoming.log) {}

    /// Binds the columns, and appends the ids of the rows that are assets.
    void find_rows(std::vector<std::string>& ids) {
        check_headings(table_, incoming_.problems);
        note_summaries(table_, incoming_.problems);
        for (std::size_t i = 0; i < table_.columns.size(); ++i) bind(table_.columns[i], mapping_.columns[i]);
        if (!id_column_) return incoming_.problems.push_back(table_.place().error("no column is mapped to id"));
        std::set<std::string_view> seen;
        for (const SheetRow& cells : table_.rows) {
            const RowReader row(table_, cells, "", incoming_.problems);
            const std::string_view id = plain_id(row.text(id_column_));
            if (id.empty()) {
                row.warning(nullptr, concat("a row without ", column_name(*id_column_), " is left out"));
            } else if (is_section_title(cells, id)) {
                row.warning(id_column_, concat("'", id,
                                               "' is taken for the title of a section, and left out; if it is an "
                                               "asset, fill in another of its cells"));
            } else if (!seen.insert(id).second) {
                row.error(id_column_, concat("an earlier row has the id '", id, "' too; give one another"));
            } else {
                rows_.push_back({&cells, id, ids.size()});
                ids.emplace_back(id);
            }
        }
    }

    /// `asset_ids` has one for each id that `find_rows` gave.
    void read_rows(const std::vector<std::string>& asset_ids) {
        for (const AssetRowAt& row : rows_) read_row(row, {mapping_.kind, asset_ids[row.index]});
    }

private:
    /// Words alone in their row, above further rows. With only one other column, an id alone is nothing strange.
    [[nodiscard]] bool is_section_title(const SheetRow& row, std::string_view text) const {
        const std::size_t others = table_.columns.size() - 1;
        const auto& assets = project_[mapping_.kind];
        return row.cells.size() == 1 && &row != &table_.rows.back() && others > (is_id(text) ? 1 : 0) &&
               !Number::parse(text) && !assets.contains(text) && !assets.contains(to_id(text));
    }

    void bind(const SheetColumn& column, const ColumnMapping& mapping) {
        const SourceLocation place = table_.place(table_.heading, column.position);
        if (mapping.field == ColumnMapping::left_out) {
            return incoming_.problems.push_back(place.warning(concat(mapping.column, " is left out, as mapped")));
        }
        if (mapping.field != ColumnMapping::to_extra && !targets_.insert(mapping.field).second) {
            return incoming_.problems.push_back(place.error(concat("two columns are mapped to ", mapping.field)));
        }
        if (const std::string_view factor = std::string_view(mapping.field).substr(mapping.field.rfind('*') + 1);
            six_places_distort(factor)) {
            return incoming_.problems.push_back(place.error(concat("the factor ", why_not_a_number(factor))));
        }
        if (mapping.field == ColumnMapping::to_id) {
            id_column_ = &column;
            return;
        }
        std::string heading = mapping.field, trouble;
        std::optional<std::size_t> spread_step;
        if (const std::size_t star = heading.find(".*"); star != std::string::npos) {
            spread_step = 1 + std::count(heading.begin(), heading.begin() + static_cast<std::ptrdiff_t>(star), '.');
            heading[star + 1] = '1';
        }
        auto path = find_field_path(shape_of(mapping_.kind), heading, trouble);
        if (!path) {
            return incoming_.problems.push_back(
                place.error(concat(mapping.column, " cannot go to ", mapping.field, ": ", trouble)));
        }
        if (mapping.field == ColumnMapping::to_extra) path->steps.push_back({mapping.column});
        if (path->heading() == based_on_key) base_column_ = &column;
        bound_.push_back({&column, &mapping, std::move(*path), spread_step});
    }

    void read_row(const AssetRowAt& row, const AssetKey& key) {
        // A table that names bases holds overrides, as a workbook does.
        const Json present = base_column_ ? value_in(project_, key.pointer()) : shown_in(project_, key);
        IncomingAsset asset = row_over(present, row, key, incoming_.problems);
        if (const Json last = incoming_.last_imported(key, present, asset.value); !last.is_null()) {
            Problems said_already;
            asset = row_over(last, row, key, said_already);
        }
        asset.is_as_written = base_column_ != nullptr;
        incoming_.note_imported(key, asset.value);
        incoming_.assets.push_back(std::move(asset));
    }

    IncomingAsset row_over(const Json& present, const AssetRowAt& at, const AssetKey& key, Problems& problems) {
        const RowReader row(table_, *at.cells, "", problems);
        RowObject object(present.is_object() ? present : Json::object());
        const bool inherits = !row.text(base_column_).empty();
        for (const BoundColumn& bound : bound_) {
            if (bound.spread_step) {
                read_list(row, bound, present, object);
            } else if (row.text(bound.column).empty()) {
                object.clear(bound.path);
            } else if (inherits && removes_field(row.text(bound.column), bound.path)) {
                object.set(bound.path, Json(), row, *bound.column);
            } else if (bound.path.field->type == FieldType::Free) {
                object.set(bound.path, declared_value(row, *bound.column), row, *bound.column);
            } else {
                read_cell(row, bound, written_text(row, *bound.column), bound.path, object);
            }
        }
        Json value = object.finish();
        // Other games' tables say that an effect lasts by its duration alone.
        if (key.kind == AssetKind::Effect && !inherits && value.find("duration") && !value.find("duration_policy"))
            value.set("duration_policy", word_for(DurationPolicy::HasDuration));
        const bool is_respelled = key.id != at.written_id && (present.is_null() || !is_id(at.written_id));
        if (is_respelled && !value.find("name")) value.set("name", at.written_id);
        return {key, std::move(value), present, row.place(), object.take_parts()};
    }

    void read_cell(const RowReader& row, const BoundColumn& bound, std::string_view text, const FieldPath& path,
                   RowObject& object) {
        if (auto value = values_.value(row, *bound.column, text, path, *bound.mapping)) {
            object.set(path, std::move(*value), row, *bound.column);
        }
    }

    void read_list(const RowReader& row, const BoundColumn& bound, const Json& present, RowObject& object) {
        const std::vector<std::string_view> entries = list_entries(row, *bound.column);
        FieldPath path = bound.path;
        for (std::size_t i = 0;; ++i) {
            path.steps[*bound.spread_step].item = i;
            if (i < entries.size()) {
                read_cell(row, bound, entries[i], path, object);
            } else if (find_at(present, path.pointer())) {
                object.clear(path);
            } else {
                return;
            }
        }
    }

    const Table& table_;
    const Mapping& mapping_;
    const Assets& project_;
    Incoming& incoming_;
    MappedValues values_;
    const SheetColumn *id_column_ = nullptr, *base_column_ = nullptr;
    std::vector<BoundColumn> bound_;
    std::set<std::string> targets_;
    std::vector<AssetRowAt> rows_;
};

}  // namespace

void read_mapped_tables(std::span<const MappedTable> tables, const Assets& project, Incoming& incoming) {
    const Declarations declared(project);
    incoming.log = {project, "table"};
    std::vector<MappedReader> readers;
    std::map<AssetKind, std::vector<std::string>> ids;
    Json settings = *project.settings.value;
    for (const MappedTable& source : tables) {
        readers.emplace_back(source, project, declared, incoming).find_rows(ids[source.mapping.kind]);
        set_at(settings, child_pointer(kept_mappings_pointer, source.name), mapping_json(source.mapping));
    }
    for (auto& [kind, rows] : ids) rows = asset_ids_for(rows, referent_of(kind), project, incoming.log);
    for (std::size_t i = 0; i < tables.size(); ++i) readers[i].read_rows(ids[tables[i].mapping.kind]);
    declare_names(incoming.assets, declared, settings);
    incoming.assets.push_back({{}, std::move(settings), *project.settings.value, tables.front().table.place()});
}

}  // namespace spellbench::tables
