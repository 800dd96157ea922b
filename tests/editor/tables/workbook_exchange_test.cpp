#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

struct SharedWorkbook : ImportBench {
    SharedWorkbook() {
        put("project/spellbench.json", R"({"format": 1, "attributes": {"health": {}}})");
        put("project/skills/jab.json", R"({"cooldown": 2, "hits": [{"damage": {"amount": 10}}]})");
        put("project/skills/kick.json", R"({"cooldown": 5})");
        export_as("csv", "out");
    }

    void copy_to(std::string_view folder) const { copy_in(path("out"), folder); }
    [[nodiscard]] std::string cooldowns() const {
        return at("/skills/jab/cooldown") + ' ' + at("/skills/kick/cooldown");
    }
};

}  // namespace

TEST_CASE("each import of a workbook carries what changed since the last", "[workbook][exchange]") {
    const SharedWorkbook book;
    for (const auto& [from, to] : {std::pair("2", "3"), {"3", "2"}, {"2", "4"}, {"4", "6"}}) {
        book.replace("out/skills.csv", std::string("jab,,") + from, std::string("jab,,") + to);
        CHECK_THAT(book.import("table", "out"), ContainsSubstring("0 added, 1 changed"));
        CHECK(book.at("/skills/jab/cooldown") == to);
    }
    book.set("/skills/jab/cooldown", "2");
    const FileTexts before = book.files();
    book.import("table", GENERATE("out", "out/skills.csv"));
    CHECK(book.files() == before);
}

TEST_CASE("a settled clash is not asked about again", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.replace("out/skills.csv", "jab,,2", "jab,,3");
    book.set("/skills/jab/cooldown", "4");
    book.import("table", "out", {"--prefer", "project"});
    CHECK_THAT(book.import("table", "out"), ContainsSubstring("0 changed"));
    book.export_as("csv", "out");
    CHECK_THAT(book.file("out/skills.csv"), ContainsSubstring("jab,,4"));
}

TEST_CASE("a list that both sides changed keeps the order and repeats of its cell, or clashes",
          "[workbook][exchange]") {
    const SharedWorkbook book;
    for (const std::string id : {"burn", "chill", "daze", "hex"}) book.put("project/effects/" + id + ".json", "{}");
    book.set("/skills/jab/hits/0/effects", R"(["burn", "chill"])");
    book.export_as("csv", "out");
    book.set("/skills/jab/hits/0/effects", R"(["burn", "chill", "daze"])");
    SECTION("a new name keeps its place") {
        book.replace("out/skills.csv", "burn, chill", "hex, burn, chill");
        book.import("table", "out");
        CHECK(book.at("/skills/jab/hits/0/effects") == R"(["hex","burn","chill","daze"])");
    }
    SECTION("a moved or repeated name is a clash") {
        book.replace("out/skills.csv", "burn, chill", GENERATE("chill, burn", "burn, chill, chill"));
        CHECK(book.try_import("table", "out").status == 1);
        CHECK_THAT(book.refused_export("csv", "out"), ContainsSubstring("effects"));
    }
}

TEST_CASE("a new export starts afresh, even of the content that the old one had", "[workbook][exchange]") {
    const SharedWorkbook book;
    for (int round = 0; round < 30; ++round) {
        book.replace("out/skills.csv", "jab,,2", "jab,,3");
        book.import("table", "out");
        REQUIRE(book.cooldowns() == "3 5");
        book.set("/skills/jab/cooldown", "2");
        book.export_as("csv", "out");
    }
}

TEST_CASE("a workbook is known again after it is renamed, and in a teammate's clone", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.replace("out/skills.csv", "jab,,2", "jab,,3");
    book.import("table", "out");
    const ImportBench teammate;
    teammate.copy_in(book.path("project"), "project");
    teammate.copy_in(book.path("out"), "mail/second pass");
    const std::string cooldown = GENERATE("2", "4");
    teammate.replace("mail/second pass/skills.csv", "jab,,3", "jab,," + cooldown);
    teammate.import("table", "mail/second pass");
    CHECK(teammate.at("/skills/jab/cooldown") == cooldown);
}

TEST_CASE("two designers' copies of one export do not take back each other's edits", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.copy_to("ann");
    book.copy_to("bo");
    book.replace("ann/skills.csv", "jab,,2", "jab,,3");
    book.replace("bo/skills.csv", "kick,,5", "kick,,6");
    for (const char* copy : {"ann", "bo", "out", "ann", "bo"}) book.import("table", copy);
    CHECK(book.cooldowns() == "3 6");
    book.replace("ann/skills.csv", "jab,,3", "jab,,2");
    book.import("table", "ann");
    CHECK(book.cooldowns() == "2 6");
}

TEST_CASE("a copy that may have changed a value back, or never had it, is a clash", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.copy_to("copy");
    book.replace("out/skills.csv", "jab,,2", "jab,,3");
    book.import("table", "out");
    CHECK_THAT(book.try_import("table", "copy").out,
               ContainsSubstring("clash   skills/jab cooldown: the project has 3, the import 2"));
}

TEST_CASE("a row follows its asset's new name, and a hit its new place", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.edit(
        {InsertItem{"/skills/jab/hits/0", json_of(R"({"cue": "wind_up"})")}, Rename{Referent::Skill, "jab", "punch"}});
    book.replace("out/skills.csv", "jab,,2,10", "jab,,2,11");
    book.import("table", "out");
    CHECK(book.at("/skills/punch/hits") == R"([{"cue":"wind_up"},{"damage":{"amount":11}}])");
    CHECK(book.at("/skills/jab").empty());
}

TEST_CASE("a copy of a renamed asset's row does not take its former ids", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.put("project/skills/maul.json", R"({"cooldown": 7, "former_ids": ["club"]})");
    book.export_as("csv", "out");
    const std::string sheet = book.file("out/skills.csv");
    book.put("out/skills.csv", sheet + "axe" + sheet.substr(sheet.find("maul,") + 4));
    book.import("table", "out");
    CHECK(book.at("/skills/axe") == R"({"cooldown":7})");
    CHECK(book.at("/skills/maul/former_ids") == R"(["club"])");
    CHECK_THAT(book.import("table", "out"), ContainsSubstring("0 added, 0 changed"));
    book.export_as("csv", "out");
}

TEST_CASE("a new row may take the id that a renamed asset has given up", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.edit({Rename{Referent::Skill, "jab", "punch"}});
    book.export_as("csv", "out");
    book.replace("out/skills.csv", "\nkick,", "\njab,Jab\r\nkick,");
    book.import("table", "out");
    CHECK(book.at("/skills/jab") == R"({"name":"Jab"})");
    CHECK(book.at("/skills/punch/name").empty());
}

TEST_CASE("the row of a renamed attribute still edits it", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.set("/attributes/armour", R"({"default": 5})");
    book.export_as("csv", "out");
    book.edit({Rename{Referent::Attribute, "armour", "defence"}});
    for (const auto& [from, to] : {std::pair(",5", ",7"), {",7", ",9"}}) {
        book.replace("out/attributes.csv", from, to);
        book.import("table", "out");
        CHECK(',' + book.at("/attributes/defence/default") == to);
        CHECK(book.at("/attributes/armour").empty());
    }
}

TEST_CASE("a row with a name for its id is left out once the project has deleted it", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.replace("out/skills.csv", "\nkick,", "\nFire ball,,3\r\nkick,");
    book.import("table", "out");
    REQUIRE(std::filesystem::remove(book.path("project/skills/Fire_ball.json")));
    CHECK_THAT(book.import("table", "out"), ContainsSubstring("the project has deleted it"));
}

TEST_CASE("an export does not overwrite a workbook's edits until they are imported", "[workbook][exchange]") {
    const SharedWorkbook book;
    const auto [from, to, said] = GENERATE(std::tuple("jab,,2", "jab,,3", "skills/jab cooldown is 3 here"),
                                           std::tuple("kick,,5", "zap,,1,,\r\nkick,,5", "skills/zap is new here"),
                                           std::tuple("kick,,5", ",,", "skills/kick has lost its row here"));
    book.replace("out/skills.csv", from, to);
    CHECK_THAT(book.refused_export("csv", "out"), ContainsSubstring(said) && ContainsSubstring("--overwrite") &&
                                                      ContainsSubstring("spellbench import table"));
    book.import("table", "out");
    book.set("/skills/kick/cooldown", "8");
    book.export_as("csv", "out");
    CHECK_THAT(book.file("out/skills.csv"), ContainsSubstring("kick,,8"));
}

TEST_CASE("what no import can take is overwritten only when asked", "[workbook][exchange]") {
    const SharedWorkbook book;
    const std::string exported = book.file("out/skills.csv");
    const auto [from, to] = GENERATE(std::pair("notes", "notes,dps"), std::pair("jab,,2", "jab,,\"2"));
    book.replace("out/skills.csv", from, to);
    CHECK_THAT(book.refused_export("csv", "out"), ContainsSubstring("skills.csv"));
    book.export_as("csv", "out", {"--overwrite"});
    CHECK(book.file("out/skills.csv") == exported);
}

TEST_CASE("an unedited export is replaced however much the project has changed", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.put("out/loot.csv", "id,gold\nchest,5\n");
    book.put("project/spellbench.json", R"({"format": 1})");
    book.edit({RemoveValue{"/skills/jab"}, RemoveValue{"/skills/kick"}, SetValue{"/skills/zap", Json::object()}});
    book.export_as("csv", "out");
    CHECK_THAT(book.file("out/skills.csv"), ContainsSubstring("zap") && !ContainsSubstring("jab"));
}

TEST_CASE("CSV guards the text that a spreadsheet would save in another spelling", "[workbook][exchange]") {
    const ImportBench bench, other;
    bench.put("project/spellbench.json", R"({"format": 1})");
    bench.put("project/skills/007.json",
              R"({"name": "Mar 1", "cooldown": "1/3", "range": 12345.678901, "fx": "TRUE"})");
    bench.put("project/skills/101.json", R"({"name": "1e3", "cooldown": "2 * level", "range": 2.5, "fx": "'1-2"})");
    bench.export_as("csv", "out");
    CHECK_THAT(bench.file("out/skills.csv"), ContainsSubstring("\n'007,'Mar 1,") && ContainsSubstring(",'(1/3),") &&
                                                 ContainsSubstring(",'12345.678901,") && ContainsSubstring(",'TRUE") &&
                                                 ContainsSubstring("\n101,'1e3,") && ContainsSubstring(",2 * level,") &&
                                                 ContainsSubstring(",2.5,") && ContainsSubstring(",''1-2"));
    CHECK_THAT(bench.import("table", "out"), ContainsSubstring("0 added, 0 changed, 0 deleted, 0 warnings"));
    other.import("table", bench.path("out/skills.csv"));
    CHECK(other.at("/skills") == bench.at("/skills"));
}

TEST_CASE("the record of an export names nothing that was exported", "[workbook][exchange]") {
    const SharedWorkbook book;
    book.put("project/skills/secret boss/doom.json", R"({"notes": "Unannounced", "cooldown": 1234.5})");
    book.export_as("csv", "out");
    const std::string secret = GENERATE("secret", "doom", "Unannounced", "1234.5", "cooldown", "skills");
    CHECK_THAT(book.file("out/_exported.csv"), !ContainsSubstring(secret));
}

TEST_CASE("a workbook of the first release merges any number of times too", "[workbook][exchange]") {
    const ImportBench bench;
    bench.put("out/_exported.csv", "row,As exported\nskills/act 1/jab,\"{\"\"cooldown\"\":2,\"\"range\"\":1}\"\n");
    bench.put("out/skills.csv", "id,cooldown\njab,2\n");
    bench.import("table", "out");
    CHECK(bench.files().contains("project/skills/act 1/jab.json"));
    for (const std::string cooldown : {"3", "2"}) {
        bench.put("out/skills.csv", "id,cooldown\njab," + cooldown);
        bench.import("table", "out");
        CHECK(bench.at("/skills/jab") == R"({"cooldown":)" + cooldown + R"(,"range":1})");
    }
}

}  // namespace spellbench::testing
