#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/words.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/compiler/scope.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/verbs.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::testing {
namespace {

using TextSet = std::set<std::string, std::less<>>;

/// The string literal that starts `source`, joined with those that follow it.
std::string leading_literal(std::string_view source) {
    std::string text;
    while (true) {
        source.remove_prefix(std::min(source.size(), source.find_first_not_of(" \n")));
        if (!source.starts_with('"')) return text;
        std::size_t i = 1;
        for (; source[i] != '"'; ++i) text += source[i] != '\\' ? source[i] : source[++i] == 'n' ? '\n' : source[i];
        source.remove_prefix(i + 1);
    }
}

void add_translated_literals(std::string_view source, TextSet& texts) {
    for (const std::string_view call : {"tr(", "translatable(", "button(", "icon_button(", "checkbox(", "menu_item("}) {
        for (auto at = source.find(call, 1); at != std::string_view::npos; at = source.find(call, at + 1)) {
            if (std::isalnum(static_cast<unsigned char>(source[at - 1])) || source[at - 1] == '_') continue;
            const std::size_t argument = call == "icon_button(" ? source.find(',', at) + 1 : at + call.size();
            texts.insert(leading_literal(source.substr(argument)));
        }
    }
}

TextSet texts_in_sources() {
    TextSet texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / "editor")) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
        std::string source = text_of_file(entry.path());
        for (auto at = source.find("/// "); at != std::string::npos; at = source.find("/// ", at))
            source.erase(at, source.find('\n', at) - at);
        add_translated_literals(source, texts);
    }
    return texts;
}

TextSet texts_in_tables() {
    TextSet texts;
    std::vector<const Shape*> roots{&settings_shape()};
    for (const AssetKind kind : stored_kinds) roots.push_back(&shape_of(kind));
    for (const Shape* root : roots) {
        for (const Shape* shape : shapes_within(*root)) {
            for (const Field& field : shape->fields) {
                for (const std::string_view text : {field.label, field.help, field.section}) texts.emplace(text);
                texts.emplace(field.acts.needs);
                for (const std::string_view word : field.choices) texts.insert(english_of_word(word));
            }
        }
    }
    for (const VerbRow& verb : verb_rows) texts.emplace(verb.menu_label);
    for (const Function& function : formula_functions()) texts.emplace(function.help);
    for (const FormulaWord& word : formula_words()) texts.emplace(word.help);
    return texts;
}

std::multimap<std::string, std::string> chinese_by_english() {
    std::multimap<std::string, std::string> translations;
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "editor/language/zh_CN")) {
        Problems problems;
        const auto texts = read_json(text_of_file(entry.path()), entry.path().string(), problems);
        for (const Problem& problem : problems) FAIL(describe(problem));
        for (const auto& [english, chinese] : texts->members()) translations.emplace(english, chinese.text());
    }
    return translations;
}

}  // namespace

TEST_CASE("every text of the editor, and every field's label and help, is translated", "[language]") {
    const auto translations = chinese_by_english();
    std::string missing;
    for (const TextSet& texts : {texts_in_sources(), texts_in_tables()}) {
        REQUIRE(texts.size() > 200);
        for (const std::string& english : texts) {
            if (!english.empty() && !translations.contains(english)) missing += english + '\n';
        }
    }
    CHECK(missing == "");
}

TEST_CASE("a text has one translation, which keeps its placeholders", "[language]") {
    const auto translations = chinese_by_english();
    std::string faulty;
    for (const auto& [english, chinese] : translations) {
        bool is_sound = translations.find(english)->second == chinese && !chinese.empty();
        for (const auto place : {"{0}", "{1}", "{2}", "{3}", "{4}"}) {
            is_sound =
                is_sound && (english.find(place) == std::string::npos) == (chinese.find(place) == std::string::npos);
        }
        if (!is_sound) faulty += concat(english, " = ", chinese, '\n');
    }
    CHECK(faulty == "");
}

TEST_CASE("braces in a user's text are no placeholders", "[language]") {
    CHECK(fill_in("{1} and {0} {x} {7}", {"{1}", "b"}) == "b and {1} {x} {7}");
}

}  // namespace spellbench::testing
