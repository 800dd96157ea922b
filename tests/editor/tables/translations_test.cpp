#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/tables/sheets/csv.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "tests/editor/cli/shell.hpp"
#include "tests/editor/project/translated_project.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

/// A project, and a translator's workbook beside it.
struct Translator : ProjectFixture {
    enum Column : std::uint8_t { Id, Field, Status, Original, Translation, EarlierOriginal, Checksum };
    enum Row : std::uint8_t { Heading, BoltName, BoltDescription, BurnName, BurnDescription };

    Translator() : ProjectFixture(translated_project()) {}

    Printed run(std::vector<std::string> words, const std::vector<std::string>& more) {
        save();
        words.insert(words.end(), more.begin(), more.end());
        Printed printed = spellbench_with(words);
        reopen();
        return printed;
    }
    Printed send(const std::vector<std::string>& options = {}) {
        Printed printed = run({"export", path_text(root), "--as", "translations", "-o", path_text(workbook)}, options);
        Problems problems;
        if (printed.status == 0) sheets = tables::read_xlsx(text_of_file(workbook), "", problems).value();
        return printed;
    }
    Printed take_back(const std::vector<std::string>& options = {}) {
        return run({"import", "table", path_text(workbook), "-o", path_text(root)}, options);
    }

    [[nodiscard]] std::string cell(Row row, Column column) const {
        const tables::Cell* found = sheets.front().rows.at(row).find(column);
        return found ? found->text : "";
    }
    void type(Row row, Column column, const std::string& text) {
        std::vector<tables::Cell>& cells = sheets.front().rows.at(row).cells;
        std::erase_if(cells, [&](const tables::Cell& each) { return each.column == column; });
        if (!text.empty()) cells.push_back({column, text});
        std::ranges::sort(cells, {}, &tables::Cell::column);
        put_file(workbook, tables::write_xlsx(sheets).value());
    }

    std::filesystem::path workbook = root.parent_path() / "texts.xlsx";
    std::vector<tables::Sheet> sheets;
};

}  // namespace

TEST_CASE_METHOD(Translator, "a translator's workbook marks what is new and what has changed", "[translations]") {
    set("/skills/bolt/name", "Fire bolt");
    REQUIRE(send().status == 0);
    CHECK(cell(Heading, Translation) == "translation: de");
    CHECK(cell(BoltName, Id) == "skills/bolt");
    CHECK(cell(BoltName, Status) == "changed");
    CHECK(cell(BoltName, Original) == "Fire bolt");
    CHECK(cell(BoltName, EarlierOriginal) == "Bolt");
    CHECK(cell(BoltDescription, Status).empty());
    CHECK(cell(BurnName, Status) == "new");

    const FileTexts before = files();
    CHECK(take_back().status == 0);
    CHECK(files() == before);

    SECTION("a new translation takes the mark away") { type(BoltName, Translation, "Feuerblitz"); }
    SECTION("so does clearing it") { type(BoltName, Status, ""); }
    REQUIRE(take_back().status == 0);
    REQUIRE(send().status == 0);
    CHECK(cell(BoltName, Status).empty());
}

TEST_CASE_METHOD(Translator, "a new language comes back with its text as it was typed", "[translations]") {
    REQUIRE(send({"--language", "zh-CN"}).status == 0);
    type(BurnName, Translation, "=1+1");
    type(BurnDescription, Translation, "持续 {duration} 秒。\r\n100%");
    REQUIRE(take_back().status == 0);
    CHECK(at("/texts/zh-CN/effects/burn/name") == R"("=1+1")");
    CHECK(at("/texts/zh-CN/effects/burn/description") == R"("持续 {duration} 秒。\n100%")");
    CHECK(at("/texts/zh-CN/skills").empty());
}

TEST_CASE_METHOD(Translator, "a translator's sheet may come back as a CSV file", "[translations]") {
    REQUIRE(send().status == 0);
    type(BurnName, Translation, "-Brand, heiß");
    workbook.replace_filename("anything.csv");
    put_file(workbook, tables::write_csv(sheets.front()));
    REQUIRE(take_back().status == 0);
    CHECK(at("/texts/de/effects/burn/name") == R"("-Brand, heiß")");
}

TEST_CASE_METHOD(Translator, "what the project changed while the workbook was away is kept", "[translations]") {
    REQUIRE(send().status == 0);
    set("/texts/de/skills/bolt/name", "Strahl");
    set("/effects/burn/name", "Scorch");
    edit({Rename{Referent::Effect, "burn", "scorch"}});
    type(BurnName, Translation, "Brand");
    type(BurnDescription, Translation, "{remaining(target, 'burn')} s");
    REQUIRE(take_back().status == 0);
    CHECK(at("/texts/de/skills/bolt/name") == R"("Strahl")");
    CHECK(at("/texts/de/effects/scorch/description") == R"("{remaining(target, 'scorch')} s")");
    REQUIRE(send().status == 0);
    CHECK(cell(BurnName, Translation) == "Brand");
    CHECK(cell(BurnName, Status) == "changed");
}

TEST_CASE_METHOD(Translator, "a translation that both sides changed is a clash", "[translations]") {
    REQUIRE(send().status == 0);
    set("/texts/de/skills/bolt/name", "Strahl");
    type(BoltName, Translation, "Bolzen");
    CHECK(take_back().status == 1);
    CHECK(at("/texts/de/skills/bolt/name") == R"("Strahl")");
    CHECK(take_back({"--prefer", "import"}).status == 0);
    CHECK(at("/texts/de/skills/bolt/name") == R"("Bolzen")");
}

TEST_CASE_METHOD(Translator, "emptying a cell takes the translation out", "[translations]") {
    REQUIRE(send().status == 0);
    type(BoltName, Translation, "");
    type(BoltDescription, Translation, "");
    REQUIRE(take_back().status == 0);
    CHECK(at("/texts/de") == "{}");
}

TEST_CASE_METHOD(Translator, "an export does not overwrite translations that were never imported", "[translations]") {
    REQUIRE(send().status == 0);
    type(BurnName, Translation, "Brand");
    CHECK_THAT(send().err, ContainsSubstring("edits that were never imported"));
    CHECK(send({"--overwrite"}).status == 0);
}

TEST_CASE_METHOD(Translator, "the first export notes the originals of translations written by hand", "[translations]") {
    edit({RemoveValue{"/texts/de/skills/bolt/original_name"}});
    CHECK_THAT(send().err, ContainsSubstring("count as up to date"));
    set("/skills/bolt/name", "Fire bolt");
    REQUIRE(send().status == 0);
    CHECK(cell(BoltName, Status) == "changed");
}

TEST_CASE_METHOD(Translator, "a mistake in a translator's sheet names its cell, and nothing is imported",
                 "[translations]") {
    REQUIRE(send().status == 0);
    type(BurnName, Translation, "Brand");
    const auto fails_with = [&](Row row, Column column, const std::string& text, const std::string& message) {
        const std::string before = cell(row, column);
        type(row, column, text);
        const Printed printed = take_back();
        CHECK(printed.status == 2);
        CHECK_THAT(printed.err, ContainsSubstring(message));
        CHECK(at("/texts/de/effects").empty());
        type(row, column, before);
    };
    fails_with(BurnName, Id, "burn", "cell A4: the id 'burn' must be skills/ID");
    fails_with(BurnName, Field, "title", "cell B4: the field 'title' must be name or description");
    fails_with(BurnDescription, Translation, "{duraton}", "cell E5: texts/de effects.burn.description: in");
    fails_with(BurnName, Id, "skills/bolt", "the name of 'bolt' is also in row 2");
    fails_with(Heading, Translation, "translation: ../de", "cell E1: '../de' is not a valid language");
}

TEST_CASE_METHOD(Translator, "the row of a deleted asset is left out with a warning", "[translations]") {
    REQUIRE(send().status == 0);
    edit({RemoveValue{"/skills/bolt"}});
    type(BurnName, Translation, "Brand");
    const Printed printed = take_back();
    CHECK(printed.status == 0);
    CHECK_THAT(printed.out + printed.err, ContainsSubstring("the project has no skill 'bolt'"));
    CHECK(at("/texts/de/effects/burn/name") == R"("Brand")");
}

TEST_CASE_METHOD(Translator, "a description that starts with a brace survives the designer's workbook",
                 "[translations]") {
    set("/effects/burn/description", "{duration} s");
    REQUIRE(run({"export", path_text(root), "--as", "xlsx", "-o", path_text(workbook)}, {}).status == 0);
    root.replace_filename("copy");
    REQUIRE(spellbench_with({"import", "table", path_text(workbook), "-o", path_text(root)}).status == 0);
    reopen();
    CHECK(at("/effects/burn/description") == R"("{duration} s")");
}

}  // namespace spellbench::testing
