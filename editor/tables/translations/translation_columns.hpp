#pragma once

#include <string>
#include <string_view>

// What writing and reading a translator's sheet must agree on.
namespace spellbench::tables::translation_columns {

inline constexpr std::string_view id = "id", field = "field", status = "status", original = "original",
                                  earlier_original = "original when translated", checksum = "checksum";
/// The heading goes on with the language: `translation: de`. A sheet's name would be lost in a CSV file.
inline constexpr std::string_view translation = "translation:";

/// Without what saving a spreadsheet may change: the spaces around the text, and the form of its line ends.
std::string plain_cell_text(std::string_view text);

/// Of a translation as it was exported. It tells the translator's edits from those made in the project meanwhile.
std::string checksum_of(std::string_view translation);

}  // namespace spellbench::tables::translation_columns
