#include "editor/tables/formats.hpp"

#include <algorithm>

#include "editor/project/disk/files.hpp"
#include "editor/tables/darkgod/darkgod.hpp"
#include "editor/tables/spreadsheets.hpp"
#include "editor/tables/unity/unity.hpp"
#include "editor/tables/unreal/unreal.hpp"
#include "editor/tables/workbook/workbook.hpp"
#include "runtime/content/compile.hpp"

namespace spellbench::tables {

Incoming read_import(ImportFormat format, const Source& source, const Assets& project) {
    switch (format) {
        case ImportFormat::DarkGod: return read_darkgod(source, project);
        case ImportFormat::Unity: return read_unity(source, project);
        case ImportFormat::Unreal: return read_unreal(source, project);
        case ImportFormat::Table: break;
    }
    return Spreadsheets(source, project).read(project);
}

std::optional<ImportFormat> format_of(const Source& source) {
    const auto holds = [&](std::initializer_list<std::string_view> extensions, Subfolders subfolders) {
        Problems ignored;
        return std::ranges::any_of(list_source(source, extensions, subfolders, ignored), [&](const SourceFile& file) {
            return std::ranges::find(extensions, file.extension) != extensions.end();
        });
    };
    if (holds({".xml"}, Subfolders::No)) return ImportFormat::DarkGod;
    if (holds({".xlsx", ".xlsm", ".xls"}, Subfolders::No)) return ImportFormat::Table;
    if (holds({".asset"}, Subfolders::Yes)) return ImportFormat::Unity;
    // A CSV or JSON file may be anyone's, so only reading it tells.
    if (holds({".ini", ".csv", ".json"}, Subfolders::Yes) && !read_unreal(source, empty_project()).assets.empty()) {
        return ImportFormat::Unreal;
    }
    if (holds({".csv", ".tsv", ".txt"}, Subfolders::No)) return ImportFormat::Table;
    return std::nullopt;
}

Outgoing prepare_export(ExportFormat format, const Assets& project, const std::filesystem::path& path) {
    if (Outgoing refusal; !compile(project, refusal.problems)) return refusal;
    if (format == ExportFormat::Xlsx) return write_workbook_xlsx(project, path_text(path.filename()));
    return format == ExportFormat::Csv ? write_workbook_csv(project) : write_darkgod(project);
}

bool write_export(ExportFormat format, const Outgoing& outgoing, const std::filesystem::path& path,
                  Problems& problems) {
    if (format == ExportFormat::Xlsx) return write_file(path, *outgoing.files.front().bytes, problems);
    return change_files(path, outgoing.files, problems);
}

}  // namespace spellbench::tables
