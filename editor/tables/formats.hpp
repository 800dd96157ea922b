#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/outgoing.hpp"
#include "editor/tables/source.hpp"

// Every importer and exporter behind one door, for the command line and the editor alike.
namespace spellbench {
namespace tables {

enum class ImportFormat : std::uint8_t { DarkGod, Unity, Unreal, Table };
enum class ExportFormat : std::uint8_t { DarkGod, Xlsx, Csv, Translations };

/// Whether such an export is one workbook, and not a folder.
constexpr bool is_workbook(ExportFormat format) {
    return format == ExportFormat::Xlsx || format == ExportFormat::Translations;
}

/// Other people's tables are read by the kept or proposed mapping; `Spreadsheets` lets a user change it.
Incoming read_import(ImportFormat format, const Source& source, const Assets& project);

/// For a file or folder that was dropped on the window. Nothing if it holds nothing to import.
std::optional<ImportFormat> format_of(const Source& source);

/// `target` is a workbook or a folder. A project with errors gives those and no files. `languages` are for
/// `Translations`, where none means all.
Outgoing prepare_export(ExportFormat format, const Assets& project, const Source& target,
                        std::span<const std::string> languages = {});

/// How such an export is read back.
ImportFormat import_format_for(ExportFormat format);

/// Writes all the files, or none and adds a problem, as it does if one has changed since `prepare_export`. The caller
/// has asked about any `edits_at_risk`, and afterwards applies the `record`.
bool write_export(ExportFormat format, const Outgoing& outgoing, const std::filesystem::path& path, Problems& problems);

}  // namespace tables

template <>
inline constexpr auto words_of<tables::ImportFormat> = word_list({"darkgod", "unity", "unreal", "table"});
template <>
inline constexpr auto words_of<tables::ExportFormat> = word_list({"darkgod", "xlsx", "csv", "translations"});

}  // namespace spellbench
