#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {

TEST_CASE("abilities in space go through a workbook twice, with edits between", "[workbook]") {
    const std::string name = GENERATE("aim", "picking", "projectiles", "zones", "bounces", "summons");
    const std::string format = GENERATE("xlsx", "csv"), output = format == "csv" ? "out" : "out.xlsx";
    INFO(name << " as " << format);
    const ImportBench first, second;
    const std::string bundle = path_text(source_folder() / "tests/conformance" / (name + ".json"));
    REQUIRE(spellbench_with({"export", bundle, "--as", format, "-o", first.path("start/" + output)}).status == 0);
    first.import("table", "start/" + output);
    first.export_as(format, output);
    first.set("/skills/added", R"x({"aim": "point", "hits": [{"projectile": {"speed": "level", "range": 9,
        "start": [0, "min(level, 2)", 1], "ends_in": [{"area": {"radius": 1, "centre": "aim"}}]}}]})x");
    first.export_as(format, output);
    second.import("table", first.path(output));
    CHECK(sorted_text(second.bundle()) == sorted_text(first.bundle()));
    CHECK_THAT(first.import("table", output), ContainsSubstring("0 added, 0 changed, 0 deleted"));
}

TEST_CASE("deeply nested hits, and both sorts of dash, come back from a workbook", "[workbook]") {
    const ImportBench bench, other;
    std::string hit = R"({"area": {"radius": 1, "centre": {"near": "here", "ahead": 2}}})";
    for (int depth = 0; depth < 5; ++depth)
        hit = R"({"projectile": {"speed": 1, "range": 2, "ends_in": [)" + hit + "]}}";
    bench.put("project/spellbench.json", R"({"format": 1})");
    bench.put("project/skills/deep.json", R"({"hits": [)" + hit + R"(], "moves": [{"duration": 1, "distance": 2}]})");
    bench.put("project/skills/leap.json", R"({"moves": [{"speed": 9, "to": "target", "distance": 4}]})");
    bench.export_as("csv", "out");
    other.import("table", bench.path("out/skills.csv"));
    CHECK(other.at("/skills") == bench.at("/skills"));
}

TEST_CASE("a place may be typed as a word, or as three numbers or formulas", "[workbook]") {
    const ImportBench bench;
    bench.put("skills.csv", "id,moves.1.speed,moves.1.to\na,5,aim\nb,5,\"1, 0, 2\"\nc,5,\"min(level, 2); 0; 2\"\n");
    bench.import("table", "skills.csv");
    CHECK(bench.at("/skills/a/moves/0/to") == R"("aim")");
    CHECK(bench.at("/skills/b/moves/0/to") == "[1,0,2]");
    CHECK(bench.at("/skills/c/moves/0/to") == R"x(["min(level, 2)",0,2])x");
}

TEST_CASE("a game's tables say what they cannot hold of an ability in space", "[darkgod]") {
    const ImportBench bench;
    bench.put("project/spellbench.json", R"({"format": 1, "attributes": {"health": {}}})");
    bench.put("project/areas/1.json", R"({"radius": "level", "inner_radius": 1})");
    bench.put("project/skills/2.json",
              R"({"aim": "point", "moves": [{"speed": 9, "to": "aim"}, {"duration": "level", "distance": 1}],
        "hits": [{"area": {"radius": 2, "angle": "level"}, "zone": {"duration": 3}, "damage": {"amount": 1}}]})");
    const std::string printed = bench.export_as("darkgod", "out");
    for (const char* lost : {"the formula in radius", "inner_radius", "aim", "hits.1.zone", "moves.1.speed",
                             "moves.1.to", "the formula in hits.1.area.angle", "the formula in moves.2.duration"})
        CHECK_THAT(printed, ContainsSubstring(lost));
}

}  // namespace spellbench::testing
