#include "editor/panels/visual/table/table_actions.hpp"

#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/visual/table/table_clipboard.hpp"
#include "editor/panels/visual/table/table_edit.hpp"
#include "editor/project/trimmed.hpp"
#include "editor/widgets/typed_input.hpp"
#include "runtime/core/names.hpp"

namespace spellbench::visual {
namespace {

std::vector<CellEntry> same_text_in(const AssetTable& table, std::span<const CellPlace> cells, std::string_view text) {
    std::vector<CellEntry> entries;
    for (const CellPlace cell : cells) entries.push_back({table.rows()[cell.row], cell.column, std::string(text)});
    return entries;
}

/// Why the number after an operation's sign would be misread; empty if it would not.
std::string why_operand_misread(std::string_view operation) {
    if (!operation.empty()) take_character(operation);
    return why_misread(operation);
}

bool refuse_change(Requests& requests, std::string_view reason) {
    requests.refuse(tr("Nothing was changed. {0}", reason));
    return false;
}

/// With an `operation`, the entries only say where.
bool change_cells(Requests& requests, const AssetTable& table, const std::vector<CellEntry>& entries,
                  std::optional<BulkOperation> operation = {}) {
    TableEdit edit(table.assets(), table.kind());
    const auto name_of = [&](const CellEntry& entry) {
        return concat(entry.id, " › ", table.columns().headings[entry.column].title);
    };
    std::size_t passed_over = 0;
    for (const CellEntry& entry : entries) {
        const std::string& path = table.columns().headings[entry.column].key;
        try {
            const bool taken =
                table.columns().is_field(entry.column) &&
                (operation ? edit.operate(entry.id, path, *operation) : edit.enter(entry.id, path, entry.text));
            passed_over += std::size_t{!taken};
        } catch (const CellRefused& refusal) {
            return refuse_change(requests, concat(name_of(entry), ": ", refusal.what()));
        }
    }
    const std::size_t changed = edit.cells_changed();
    requests.apply(
        {entries.size() == 1 ? tr("Change {0}", name_of(entries[0])) : tr("Change {0} cells", changed), edit.edits()});
    if (passed_over > 0) {
        requests.notify(tr("Cells changed: {0}. Passed over, as blank or not editable: {1}.", changed, passed_over));
    } else if (entries.size() > 1) {
        requests.notify(tr("Cells changed: {0}.", changed));
    }
    return true;
}

}  // namespace

bool enter_in_cells(Requests& requests, const AssetTable& table, std::span<const CellPlace> cells,
                    std::string_view text) {
    const bool is_negative = text.starts_with('-') && !text.ends_with('%');
    const bool in_numbers =
        std::ranges::any_of(cells, [&](CellPlace cell) { return table.columns().headings[cell.column].numeric; });
    return change_cells(requests, table, same_text_in(table, cells, text),
                        in_numbers && !is_negative ? read_operation(text) : std::nullopt);
}

bool work_on_cells(Requests& requests, const AssetTable& table, std::span<const CellPlace> cells,
                   std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('='))
        return change_cells(requests, table, same_text_in(table, cells, trimmed(text.substr(1))));
    const auto operation = read_operation(text);
    if (const std::string reason = why_operand_misread(text); !reason.empty()) return refuse_change(requests, reason);
    if (!operation) return refuse_change(requests, tr("Type one of these: × 1.1, / 2, + 5, - 5, +10%, -10%, = 5."));
    return change_cells(requests, table, same_text_in(table, cells, text), operation);
}

bool paste_into_cells(Requests& requests, const AssetTable& table, std::span<const CellPlace> cells,
                      std::string_view text) {
    try {
        return change_cells(requests, table, pasted_entries(table, cells, text));
    } catch (const CellRefused& refusal) {
        return refuse_change(requests, refusal.what());
    }
}

}  // namespace spellbench::visual
