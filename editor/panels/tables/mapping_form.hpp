#pragma once

#include "editor/panels/tables/import_draft.hpp"
#include "editor/widgets/picker.hpp"

namespace spellbench {

/// Lets the user say where each column of someone else's table goes, beside what its first row then becomes.
class MappingForm {
public:
    /// Returns true if a mapping was changed. `height` is that of the list of columns.
    bool draw(ImportDraft& draft, const ImportPreview& preview, const Assets& project, float height);

private:
    void draw_table_choice(const std::vector<tables::MappedTable>& mapped);
    bool draw_words(tables::Mapping& mapping);
    bool draw_column(const tables::Table& table, std::size_t index, tables::Mapping& mapping, const Json& first_row,
                     const Assets& project);

    std::size_t table_ = 0;
    Picker picker_;
    std::string new_word_, new_meaning_;
};

}  // namespace spellbench
