#include <catch2/generators/catch_generators.hpp>

#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

struct ExportedSkills : ImportBench {
    ExportedSkills() {
        put("project/spellbench.json",
            R"({"format": 1, "attributes": {"health": {}}, "tags": {"a": "", "b": "", "c": ""}})");
        put("project/skills/jab.json",
            R"({"cooldown": 2, "tags": ["a"], "hits": [{"damage": {"amount": 10}}, {"damage": {"amount": 20}}]})");
        put("project/skills/kick.json", R"({"cooldown": 5})");
        export_as("csv", "out");
    }
};

}  // namespace

TEST_CASE("a value may stand wholly in the column that continues its own", "[workbook]") {
    const ImportBench bench;
    bench.put("skills.csv", "id,range,range+2\njab,,5\n");
    bench.import("table", "skills.csv");
    CHECK(bench.at("/skills/jab/range") == "5");
}

TEST_CASE("any project comes back from its workbook with nothing lost", "[workbook]") {
    const std::string format = GENERATE("xlsx", "csv");
    const std::string output = format == "csv" ? "out" : "out.xlsx";
    std::vector<std::filesystem::path> projects = {source_folder() / "samples/arena",
                                                   source_folder() / "samples/dungeon"};
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/conformance")) {
        if (entry.path().extension() == ".json") projects.push_back(entry.path());
    }
    for (const std::filesystem::path& project : projects) {
        INFO(project);
        const ImportBench bench;
        REQUIRE(spellbench_with({"export", path_text(project), "--as", format, "-o", bench.path(output)}).status == 0);
        REQUIRE(
            spellbench_with({"export", path_text(project), "--scenarios", "--notes", "-o", bench.path("original.json")})
                .status == 0);
        // The cells alone must hold it all, too.
        if (format == "csv") std::filesystem::remove(bench.path("out/_exported.csv"));
        bench.import("table", output);
        CHECK(sorted_text(bench.bundle()) == sorted_text(json_of(bench.file("original.json"))));
    }
}

TEST_CASE("odd values, long texts and folders survive", "[workbook]") {
    const ImportBench bench, other;
    bench.put("project/spellbench.json", R"({"format": 1, "extra": {"a b": [1.50, null]}})");
    bench.put(
        "project/skills/act 1/007.json",
        R"({"name": "=A1+B1", "notes": ")" + std::string(70'000, '-') +
            R"(", "cooldown": "-level + 3", "extra": {"n": "12", "N": 12, "t": "true", "e": "", "big": 12345678901234567890}})");
    const std::string format = GENERATE("xlsx", "csv");
    const std::string output = format == "csv" ? "out" : "out.xlsx";
    bench.export_as(format, output);
    other.import("table", bench.path(output));
    CHECK(other.bundle() == bench.bundle());
    CHECK(other.files().contains("project/skills/act 1/007.json"));
    CHECK_THAT(bench.import("table", output), ContainsSubstring("0 added, 0 changed, 0 deleted, 0 warnings"));
}

TEST_CASE("edits made meanwhile on both sides all survive", "[workbook]") {
    const ExportedSkills skills;
    skills.replace("out/skills.csv", "jab,,2,10,20,a,", "jab,Jab,2,11,20,\"a, b\",");
    skills.replace("out/skills.csv", "kick", "High Kick,,1,,,,\r\nkick");
    skills.set("/skills/jab/cooldown", "3");
    skills.set("/skills/jab/tags", R"(["c"])");
    skills.set("/skills/jab/hits/-", R"({"cue": "end"})");
    skills.edit({RemoveValue{"/skills/kick"}});
    skills.import("table", GENERATE("out", "out/skills.csv"));
    CHECK(skills.at("/skills") ==
          R"({"High_Kick":{"name":"High Kick","cooldown":1},"jab":{"name":"Jab","cooldown":3,)"
          R"("hits":[{"damage":{"amount":11}},{"damage":{"amount":20}},{"cue":"end"}],"tags":["c","b"]}})");
}

TEST_CASE("a clash is shown, and nothing is imported until it is settled", "[workbook]") {
    const ExportedSkills skills;
    skills.replace("out/skills.csv", "jab,,2,10", "jab,,4,12");
    skills.set("/skills/jab/cooldown", "3");
    const FileTexts before = skills.files();
    const Printed printed = skills.try_import("table", "out");
    CHECK(printed.status == 1);
    CHECK_THAT(printed.out,
               ContainsSubstring("clash   skills/jab cooldown: the project has 3, the import 4 (skills.csv, cell C2)"));
    CHECK(skills.files() == before);
    const auto [side, cooldown] = GENERATE(std::pair("project", "3"), std::pair("import", "4"));
    skills.import("table", "out", {"--prefer", side});
    CHECK(skills.at("/skills/jab/cooldown") == cooldown);
    CHECK(skills.at("/skills/jab/hits/0/damage/amount") == "12");
}

TEST_CASE("an edit to a hit that has moved is a clash, and never lands on another hit", "[workbook]") {
    const ExportedSkills skills;
    skills.replace("out/skills.csv", "jab,,2,10,20,a,", "jab,,2,10,20,a,,0.5");
    skills.replace("out/skills.csv", "notes", "notes,hits.1.at");
    skills.edit({MoveItem{"/skills/jab/hits/0", 1}});
    CHECK_THAT(skills.try_import("table", "out").out, ContainsSubstring("clash   skills/jab hits:"));
}

TEST_CASE("a missing row or column deletes nothing unasked, and an emptied cell clears its field", "[workbook]") {
    const ExportedSkills skills;
    skills.put("out/skills.csv", "My skills\n\nID;Hits.1.Damage.Amount;dps\njab;;5\n");
    CHECK_THAT(skills.import("table", "out"),
               ContainsSubstring("keep    skills/kick") && ContainsSubstring("cell C3: this column is left out"));
    CHECK(skills.at("/skills") ==
          R"({"jab":{"cooldown":2,"hits":[{"damage":{"amount":20}}],"tags":["a"]},"kick":{"cooldown":5}})");
    skills.import("table", "out", {"--delete-missing"});
    CHECK(skills.at("/skills/kick").empty());
}

TEST_CASE("a cell that would break the project is named, and stops the import", "[workbook]") {
    const ExportedSkills skills;
    skills.replace("out/skills.csv", "jab,,2,10,20", "jab,,2,10,source.helth");
    CHECK_THAT(skills.refusal("table", "out"),
               ContainsSubstring("skills.csv:2: error: cell E2") && ContainsSubstring("did you mean 'health'?"));
}

TEST_CASE("a workbook cannot put a file outside the project", "[workbook]") {
    const ExportedSkills skills;
    skills.put("out/skills.csv", "id,folder\njab,../..\n");
    const ImportBench other;
    other.import("table", skills.path("out"));
    CHECK(other.files().contains("project/skills/jab.json"));
}

}  // namespace spellbench::testing
