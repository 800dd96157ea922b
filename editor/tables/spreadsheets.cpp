#include "editor/tables/spreadsheets.hpp"

#include <algorithm>
#include <map>

#include "editor/project/disk/files.hpp"
#include "editor/tables/darkgod/darkgod.hpp"
#include "editor/tables/darkgod/game_tables.hpp"
#include "editor/tables/translations/translation_sheet.hpp"
#include "editor/tables/workbook/sections.hpp"
#include "editor/tables/workbook/workbook.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

/// One CSV file of an export still has its record beside it.
std::optional<SourceFile> record_beside(const SourceFile& file) {
    const std::string name = concat(exported_sheet, ".csv");
    const std::filesystem::path path = file.path.parent_path() / name;
    std::error_code error;
    if (file.extension != ".csv" || !find_section(file.stem()) || !std::filesystem::exists(path, error))
        return std::nullopt;
    return SourceFile{path, name, file.extension};
}

}  // namespace

Spreadsheets::Spreadsheets(const Source& source, const Assets& project) : source_(source) {
    std::vector<SourceFile> files = list_spreadsheets(source, problems_);
    if (auto record = files.size() == 1 ? record_beside(files.front()) : std::nullopt) {
        files.push_back(std::move(*record));
        source_.path = source.path.parent_path();
    }
    std::vector<Sheet> sheets;
    for (const SourceFile& file : files) {
        for (Sheet& sheet : file.read_sheets(problems_)) {
            if (sheet.name == exported_sheet) {
                exported_ = std::move(sheet);
                if (exported_->format == SheetFormat::Workbook) source_.path = file.path;
            } else if (!sheet.rows.empty()) {
                sheets.push_back(std::move(sheet));
            }
        }
    }
    sort_out(std::move(sheets), project);
    if (own_.empty() && translations_.empty() && mapped_.empty() && !is_darkgod_ && !has_errors(problems_)) {
        problems_.push_back(
            source.place().error("there is no table here with a heading and a row under it; "
                                 "name an .xlsx, .csv or .txt file, or a folder of them"));
    }
}

void Spreadsheets::sort_out(std::vector<Sheet> sheets, const Assets& project) {
    std::map<std::string, int> sheets_in_file;
    std::vector<Table> others;
    for (Sheet& sheet : sheets) {
        ++sheets_in_file[sheet.file];
        Table table = find_table(std::move(sheet), id_headings);
        if (is_translation_sheet(table)) {
            translations_.push_back(std::move(table));
            continue;
        }
        (is_workbook_sheet(table, exported_.has_value()) ? own_ : others).push_back(std::move(table));
    }
    const auto has_darkgod = [&](darkgod::TableKind kind) {
        return std::ranges::any_of(others, [&](const Table& table) { return darkgod::kind_of(table) == kind; });
    };
    is_darkgod_ = has_darkgod(darkgod::TableKind::Skills) && has_darkgod(darkgod::TableKind::Actions);
    if (is_darkgod_) return;
    const auto has_ids = [](const Table& table) { return table.column(id_headings) && !table.rows.empty(); };
    const bool some_have_ids = std::ranges::any_of(others, has_ids);
    for (Table& table : others) {
        std::string_view why_not;
        if (some_have_ids && !has_ids(table)) why_not = "it has no id column";
        if (table.hidden || table.rows.empty()) why_not = "it is hidden, or has no rows";
        if (!own_.empty() || !translations_.empty()) why_not = "it is no sheet of a project";
        if (!why_not.empty()) {
            left_out_.push_back(table.place().warning(concat("this table is left out: ", why_not)));
            continue;
        }
        std::string name = path_text(path_from_text(table.file).stem());
        if (sheets_in_file[table.file] > 1) name += '/' + table.name;
        Mapping mapping = mapping_for(table, name, project);
        mapped_.push_back({std::move(name), std::move(table), std::move(mapping)});
    }
}

Incoming Spreadsheets::read(const Assets& project) const {
    if (is_darkgod_) return read_darkgod(source_, project);
    Incoming incoming{.problems = problems_, .left_out = left_out_};
    if (!own_.empty()) read_workbook(own_, exported_ ? &*exported_ : nullptr, source_, project, incoming);
    if (!translations_.empty()) read_translations(translations_, project, incoming);
    if (!mapped_.empty()) read_mapped_tables(mapped_, project, incoming);
    return incoming;
}

}  // namespace spellbench::tables
