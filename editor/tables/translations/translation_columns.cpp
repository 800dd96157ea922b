#include "editor/tables/translations/translation_columns.hpp"

#include "editor/project/trimmed.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::translation_columns {

std::string plain_cell_text(std::string_view text) {
    std::string plain(trimmed(text));
    std::erase(plain, '\r');
    return plain;
}

std::string checksum_of(std::string_view translation) {
    // The letter keeps a spreadsheet from taking it for a number.
    return concat('x', hash_text(Hasher{}.add(plain_cell_text(translation)).value()));
}

}  // namespace spellbench::tables::translation_columns
