#include <algorithm>

#include "editor/tables/workbook/export_record.hpp"

#include "editor/project/stored_project.hpp"
#include "editor/tables/merge/fingerprint.hpp"
#include "editor/tables/sheets/csv.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "runtime/assets/bundle.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::string_view record_heading = "row", record_id_row = "export", record_name_row = "name";
/// Keeps a spreadsheet from taking a hash for a number.
constexpr std::string_view hash_prefix = "x_";

std::string hash_cell(std::string_view text, std::uint64_t salt) { return concat(hash_prefix, short_hash(text, salt)); }

std::string text_after_first_cell(const Sheet& sheet, const SheetRow& row) {
    std::string text;
    for (const Cell& piece : std::span(row.cells).subspan(1))
        text += sheet.format == SheetFormat::Separated ? without_formula_guard(piece.text) : piece.text;
    return text;
}

/// Returns false if the row is damaged. Its name is `effects/bosses/poison`.
bool read_readable_row(ExportRecord& record, std::string_view name, std::string_view text) {
    const Section* section = find_section(name.substr(0, name.find('/')));
    if (!section) return true;
    const std::string_view id = name.substr(name.rfind('/') + 1);
    Problems ignored;
    auto object = read_json(text, "", ignored);
    if (!object || !object->is_object() || !is_tag(id)) return false;
    const std::string key = record.key_of(*section, id);
    record.rows[key] = record.print_of(*section, id, *object);
    record.readable_rows[key] = {std::move(*object), std::string(folder_of_file(name))};
    return true;
}

}  // namespace

ExportRecord ExportRecord::of(const Assets& project, std::string_view name) {
    // The settings hold the log of imports, so no import's record can be mistaken for one of a later export.
    ExportRecord record{hash_cell(to_text(join_bundle(project)), 0)};
    record.name_hash = hash_cell(concat(record.id, name), 0);
    for (const Section& section : workbook_sections()) {
        for (const auto& [id, object] : section.rows(project))
            record.rows[record.key_of(section, id)] = record.print_of(section, id, object);
    }
    return record;
}

ExportRecord ExportRecord::read(const Sheet& sheet, Problems& problems) {
    ExportRecord record;
    Hasher whole_sheet;
    for (const SheetRow& row : sheet.rows) {
        const std::string text = text_after_first_cell(sheet, row);
        whole_sheet.add(row.cells.front().text).add(text);
        if (row.cells.front().text == record_id_row) record.id = text;
        if (row.cells.front().text == record_name_row) record.name_hash = text;
    }
    if (record.id.empty()) record.id = hash_cell("", whole_sheet.value());
    for (const SheetRow& row : sheet.rows) {
        const std::string &name = row.cells.front().text, text = text_after_first_cell(sheet, row);
        bool is_sound = true;
        if (name.starts_with(hash_prefix)) {
            is_sound = recall(text, {}).is_object() && !record.name_hash.empty();
            record.rows[name] = text;
        } else if (name.find('/') != std::string::npos) {
            is_sound = read_readable_row(record, name, text);
        }
        if (is_sound) continue;
        problems.push_back(
            sheet.place(row).error("this record of the export is damaged; export again, or delete "
                                   "this sheet to let the rows overwrite the project"));
        break;
    }
    return record;
}

Sheet ExportRecord::sheet() const {
    Sheet sheet{.name = std::string(exported_sheet), .hidden = true};
    const auto add = [&](std::string_view name, std::string_view text) {
        SheetRow& row = sheet.rows.emplace_back(SheetRow{.number = static_cast<int>(sheet.rows.size()) + 1});
        row.add(0, std::string(name));
        while (!text.empty()) {
            const std::size_t end = std::min(text.size(), most_cell_bytes);
            row.add(static_cast<int>(row.cells.size()), std::string(text.substr(0, end)));
            text.remove_prefix(end);
        }
    };
    add(record_heading, "Hashes of what was exported. An import tells your changes by them: leave them as they are.");
    add(record_id_row, id);
    add(record_name_row, name_hash);
    for (const auto& [key, print] : rows) add(key, print);
    return sheet;
}

std::string ExportRecord::key_of(const Section& section, std::string_view row_id) const {
    return hash_cell("", salt_of(section, row_id));
}

std::uint64_t ExportRecord::salt_of(const Section& section, std::string_view row_id) const {
    return Hasher{}.add(id).add(section.name).add(fold_case(row_id)).value();
}

std::string ExportRecord::print_of(const Section& section, std::string_view row_id, const Json& object) const {
    return fingerprint(canonical(object, *section.shape), salt_of(section, row_id));
}

bool ExportRecord::was_named(std::string_view name) const { return name_hash == hash_cell(concat(id, name), 0); }

}  // namespace spellbench::tables
