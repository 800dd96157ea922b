#include <algorithm>

#include "editor/project/naming.hpp"
#include "editor/project/translations.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "editor/tables/translations/translation_columns.hpp"
#include "editor/tables/translations/translation_sheet.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

std::string_view status_word(TranslationState state) {
    switch (state) {
        case TranslationState::Missing: return "new";
        case TranslationState::Outdated: return "changed";
        case TranslationState::Current: break;
    }
    return "";
}

void add_text_row(Sheet& sheet, std::initializer_list<std::string_view> cells) {
    SheetRow& row = sheet.rows.emplace_back(SheetRow{.number = static_cast<int>(sheet.rows.size()) + 1});
    int column = 0;
    for (const std::string_view text : cells) row.add(column++, std::string(text));
}

Sheet language_sheet(const std::string& language, std::span<const TranslatedText> texts) {
    namespace columns = translation_columns;
    constexpr int original_column = 3, translation_column = 4;
    Sheet sheet{.name = language, .is_prose = true, .wide_columns = {original_column, translation_column}};
    add_text_row(sheet, {columns::id, columns::field, columns::status, columns::original,
                         concat(columns::translation, ' ', language), columns::earlier_original, columns::checksum});
    for (const TranslatedText& text : texts) {
        const bool is_outdated = text.state() == TranslationState::Outdated;
        add_text_row(sheet, {concat(word_for(*text.asset.kind), '/', text.asset.id), text.field,
                             status_word(text.state()), text.original, text.translation,
                             is_outdated ? text.translated_from : "", columns::checksum_of(text.translation)});
    }
    return sheet;
}

/// A translation that was written by hand does not say what it was made from, so no later change could be noticed.
void record_unknown_originals(const Assets& project, const std::string& language, std::span<const TranslatedText> texts,
                              Outgoing& outgoing) {
    std::size_t count = 0;
    for (const TranslatedText& text : texts) {
        if (text.translation.empty() || text.original.empty() || !text.translated_from.empty()) continue;
        outgoing.record.edits.emplace_back(SetValue{
            child_pointer(translation_pointer(language, text.asset), original_key(text.field)), text.original});
        ++count;
    }
    if (count == 0) return;
    outgoing.problems.push_back(SourceLocation{project[AssetKind::Language].at(language).file}.warning(
        concat("translations that do not record their original count as up to date from now on; '", language, "' has ",
               count)));
}

}  // namespace

Outgoing write_translations(const Assets& project, std::span<const std::string> languages, std::string name) {
    Outgoing outgoing{.record = {.label = "Export translations"}};
    const auto refuse = [&](std::string_view reason) {
        return Outgoing{.problems = {SourceLocation{name}.error(reason)}};
    };
    std::vector<std::string> wanted(languages.begin(), languages.end());
    for (const auto& [language, asset] : project[AssetKind::Language]) {
        if (languages.empty()) wanted.push_back(language);
    }
    if (wanted.empty())
        return refuse("the project has no language yet; add one under Languages, or name one with --language");

    std::vector<Sheet> sheets;
    for (const std::string& language : wanted) {
        const auto is_same = [&](const Sheet& sheet) { return fold_case(sheet.name) == fold_case(language); };
        if (std::ranges::any_of(sheets, is_same)) return refuse(concat("the language '", language, "' is named twice"));
        if (!project[AssetKind::Language].contains(language)) {
            if (const auto reason = why_not_free(project, Referent::Language, language)) return refuse(*reason);
        }
        const std::vector<TranslatedText> texts = translated_texts(project, language);
        for (const TranslatedText& text : texts) {
            if (std::max({text.original.size(), text.translation.size(), text.translated_from.size()}) >
                most_cell_bytes)
                return refuse(concat("the ", text.field, " of '", text.asset.id, "' is too long for a cell"));
        }
        sheets.push_back(language_sheet(language, texts));
        record_unknown_originals(project, language, texts, outgoing);
    }
    auto bytes = write_xlsx(sheets);
    if (!bytes) return refuse("there is not enough memory to pack the workbook");
    outgoing.files.push_back({std::move(name), std::move(bytes)});
    return outgoing;
}

}  // namespace spellbench::tables
