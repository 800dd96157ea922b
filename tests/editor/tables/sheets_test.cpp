#include <catch2/generators/catch_generators.hpp>

#include "editor/tables/sheets/csv.hpp"
#include "editor/tables/sheets/table.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "editor/tables/sheets/xml_table.hpp"
#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::tables {

TEST_CASE("tabs and line ends in an XML attribute are written so that they read back", "[sheets]") {
    Problems problems;
    const auto table = tables::read_xml_table(R"(<root><item ID="1" note="a&#10;b&#9;c"/></root>)", "a.xml", problems);
    REQUIRE(table);
    const auto again = tables::read_xml_table(tables::write_xml_table(table.value()), "b.xml", problems);
    CHECK(again.value().rows.at(0).cells.at(1).text == "a\nb\tc");
}

TEST_CASE("numbers read as they were meant", "[sheets]") {
    const auto read = [](std::string_view text, DecimalMark mark = DecimalMark::Unknown) {
        const TypedNumber number = read_typed_number(text, mark);
        return number.value ? number.value->text() : number.ambiguous ? "ambiguous" : "none";
    };
    CHECK(read(" 2,5 ") == "2.5");
    CHECK(read("-60%") == "-0.6");
    CHECK(read("+.5") == "0.5");
    CHECK(read("95040.000000000015") == "95040");
    CHECK(read("1,234.5") == "1234.5");
    CHECK(read("1.234,5") == "1234.5");
    CHECK(read("1\u00A0200") == "1200");
    CHECK(read("１２") == "12");
    CHECK(read("1E3") == "1000");
    CHECK(read("0,125") == "0.125");
    CHECK(read("1.125") == "1.125");
    CHECK(read("1,234") == "ambiguous");
    CHECK(read("1,234", DecimalMark::Point) == "1234");
    CHECK(read("1,234", DecimalMark::Comma) == "1.234");
    CHECK(read("1.234", DecimalMark::Comma) == "ambiguous");
    for (const std::string_view text : {"", "-", ".", "%", "1,2,3", "1 2", "e5", "--1", "5s"})
        CHECK(read(text) == "none");
}

TEST_CASE("any text comes back from CSV and from a workbook", "[sheets]") {
    const std::string text =
        GENERATE("=1+1", "'=1", "-x", "@a", "+", "'tis", "a,\"b\";\r\nc", " 穿刺 ", "_x000D_", "\x01<&>");
    Sheet sheet{.name = "sheet", .rows = {{.number = 1}, {.number = 2}}};
    for (SheetRow& row : sheet.rows) {
        row.add(0, "id");
        row.add(2, text);
    }
    Problems problems;
    const auto from_csv = read_csv(std::string_view(write_csv(sheet)).substr(3), "", problems);
    const std::string& in_csv = from_csv->rows[1].find(2)->text;
    CHECK(in_csv.find_first_of("=+-@") != 0);
    CHECK(without_formula_guard(in_csv) == text);
    CHECK(read_xlsx(*write_xlsx({&sheet, 1}), "", problems)->front().rows[1].find(2)->text == text);
}

TEST_CASE("a quote that is never closed is reported at its line", "[sheets]") {
    Problems problems;
    CHECK(!read_csv("id,name\n1,\"two\nlines\"\n2,\"open\n3,x\n", "a.csv", problems));
    CHECK(describe(problems.front()) == "a.csv:4: error: a quote opens here and is never closed");
}

}  // namespace spellbench::tables
