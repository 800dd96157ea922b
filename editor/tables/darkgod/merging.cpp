#include <algorithm>

#include "editor/tables/darkgod/reading.hpp"
#include "editor/tables/darkgod/writing.hpp"
#include "editor/tables/merge/fingerprint.hpp"
#include "editor/tables/merge/merge_base.hpp"
#include "runtime/assets/canonical.hpp"

// The tables hold less than the assets do. So the files are compared with the project as it would be exported, and only
// the difference is carried over to the assets.
namespace spellbench::tables::darkgod {
namespace {

/// Stands in an exchange's rows for what belongs to no asset: the columns, and the rows that nothing uses.
constexpr std::string_view layout_row = "layout";

/// What a set of tables says, by bundle pointer.
using TableContent = std::map<std::string, Json, std::less<>>;

Json layout_content(const ImportState& reading) {
    Json layout = import_record(reading);
    layout.erase("ids");
    for (const TableKind kind : table_kinds) {
        // These follow from the cells, which the assets' own rows tell of.
        if (Json* table = layout.find(layout_of(kind).name)) table->erase("not_whole");
    }
    return layout;
}

TableContent content_of(const ImportState& reading) {
    TableContent content{{std::string(layout_row), layout_content(reading)}};
    for (const RowFields& row : reading.asset_rows)
        content[row.key.pointer()] = canonical(with_fields({}, row.fields), row.key.shape());
    return content;
}

TableContent read_back(const Assets& project, const std::vector<FileChange>& files, const ExchangeLog& log) {
    Incoming scratch{.log = log};
    const GameTables game_tables = game_tables_of(files, scratch.problems);
    ImportState reading{project, game_tables, scratch};
    read_skills(reading);
    read_monsters(reading);
    read_maps(reading);
    return content_of(reading);
}

RowPrints prints_of(const TableContent& content) {
    RowPrints prints;
    for (const auto& [key, value] : content) prints[key] = fingerprint(value);
    return prints;
}

const Json& content_at(const TableContent& content, std::string_view key) {
    static const Json none;
    const auto found = content.find(key);
    return found == content.end() ? none : found->second;
}

class RowMerger {
public:
    RowMerger(ImportState& reading, const Source& source)
        : reading_(reading), incoming_(reading.incoming), source_(source), theirs_(content_of(reading)) {
        ExchangeLog log(reading.project, log_name);
        log.ids = incoming_.log.ids;
        Problems ignored;
        const std::vector<FileChange> files = table_files(reading.project, log, ignored);
        ours_ = read_back(reading.project, files, log);
        last_ = find_merge_base(incoming_.log.exchanges, source, prints_of(theirs_));
    }

    bool merge() {
        merge_layout();
        for (const RowFields& row : reading_.asset_rows) merge_row(row);
        if (last_) find_missing();
        incoming_.is_unedited = last_ && prints_ == last_->rows;
        if (!incoming_.is_unedited) {
            incoming_.log.add({.parent = last_ ? last_->serial : Exchange::none,
                               .path = source_.path_from_project(),
                               .rows = std::move(prints_)});
        }
        return last_.has_value();
    }

private:
    /// Null if that exchange had no such row.
    [[nodiscard]] Json last_content(std::string_view key) const {
        if (!last_) return {};
        const auto print = last_->rows.find(key);
        return print == last_->rows.end() ? Json()
                                          : recall(print->second, {&content_at(ours_, key), &content_at(theirs_, key)});
    }

    /// The project takes over the layout of each table whose layout has changed.
    void merge_layout() {
        const Json &now = content_at(theirs_, layout_row), before = last_content(layout_row);
        Json record = import_record(reading_);
        if (!record_in(reading_.project)["ids"].is_null()) record.erase("ids");
        for (const TableKind kind : table_kinds) {
            const std::string_view name = layout_of(kind).name;
            if (last_ && before[name] == now[name] && !has_new_fractions(record[name], name)) record.erase(name);
        }
        incoming_.lay_over(reading_.project, {}, Json::object({{"extra", Json::object({{"darkgod", record}})}}),
                           reading_.tables[TableKind::Skills]->table().place());
        // The layout of a table that is not there stays as it was.
        Json known = before.is_object() ? before : Json::object();
        for (const auto& [name, layout] : now.members()) known.set(name, layout);
        prints_[std::string(layout_row)] = fingerprint(known);
    }

    /// Whether the table has a fraction in a column that an export would round.
    [[nodiscard]] bool has_new_fractions(const Json& table_record, std::string_view table) const {
        return std::ranges::any_of(table_record["not_whole"].items(), [&](const Json& column) {
            return std::ranges::find(rounded_columns, column.text()) != rounded_columns.end() &&
                   !lists_name(record_in(reading_.project)[table]["not_whole"], column.text());
        });
    }

    void merge_row(const RowFields& row) {
        const std::string pointer = row.key.pointer();
        const Json& exported = content_at(ours_, pointer);
        Json base = last_ ? last_content(pointer) : exported, fields = row.fields;
        // XML has no trace of a column once all its cells are empty.
        for (const JsonMember& cell : base["extra"].members()) {
            if (last_ && !fields["extra"].find(cell.key)) fields.find("extra")->set(cell.key, Json());
        }
        // A field whose column or table is not there stays as it was.
        Json value = canonical(with_fields(base, std::move(fields)), row.key.shape());
        prints_[pointer] = fingerprint(value);
        if (base.is_null() && !find_asset(reading_.project, row.key)) value = with_fields(value, row.starting_fields);
        incoming_.assets.push_back({.key = row.key,
                                    .value = std::move(value),
                                    .base = std::move(base),
                                    .place = row.place,
                                    .project_as_exported = exported});
    }

    [[nodiscard]] bool has_table_for(std::optional<AssetKind> kind) const {
        const auto has = [&](TableKind table) { return reading_.tables[table].has_value(); };
        if (kind == AssetKind::Scenario) return has(TableKind::Maps) && has(TableKind::Monsters);
        if (kind == AssetKind::Actor) return has(TableKind::Monsters);
        return kind == AssetKind::Skill || (kind == AssetKind::Area && has(TableKind::Actions));
    }

    void find_missing() {
        for (const auto& [pointer, print] : last_->rows) {
            if (!prints_.try_emplace(pointer, print).second || !pointer.starts_with('/')) continue;
            const AssetKey key = address_of(pointer).asset;
            if (!has_table_for(key.kind)) continue;
            prints_[pointer].clear();
            if (!find_asset(reading_.project, key)) continue;
            incoming_.missing.push_back(key.pointer());
            if (!print.empty()) incoming_.newly_missing.push_back(key.pointer());
        }
    }

    static constexpr auto rounded_columns =
        std::to_array<std::string_view>({"ID", "cdTime", "skillTime", "skillDamageLst", "delayTime", "moveTime", "hp",
                                         "ad", "ap", "addef", "apdef", "dodge", "pierce", "critical"});

    ImportState& reading_;
    Incoming& incoming_;
    const Source& source_;
    TableContent theirs_, ours_;
    std::optional<Exchange> last_;
    RowPrints prints_;
};

}  // namespace

bool merge_rows(ImportState& reading, const Source& source) { return RowMerger(reading, source).merge(); }

RowPrints prints_of_export(const Assets& project, const std::vector<FileChange>& files, const ExchangeLog& log) {
    return prints_of(read_back(project, files, log));
}

}  // namespace spellbench::tables::darkgod
