#include "runtime/content/compile.hpp"
#include "runtime/content/definitions.hpp"
#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

std::string exported_bundle(const ImportBench& bench, ImportBench::Arguments more = {}) {
    more.insert(more.begin(), {"export", bench.path("project"), "--scenarios", "-o", bench.path("game.json")});
    REQUIRE(spellbench_with(more).status == 0);
    return bench.file("game.json");
}

}  // namespace

TEST_CASE("a game's bundle has no notes unless asked, and is the same content either way", "[export]") {
    const ImportBench bench;
    bench.copy_in(source_folder() / "samples" / GENERATE("arena", "kits"), "project");
    bench.set("/tags/spoiler", R"("For the secret boss")");
    const std::string plain = exported_bundle(bench), with_notes = exported_bundle(bench, {"--notes"});
    CHECK_THAT(plain, !ContainsSubstring("\"notes\"") && !ContainsSubstring("secret") && ContainsSubstring("spoiler"));
    CHECK_THAT(with_notes, ContainsSubstring("\"notes\"") && ContainsSubstring("secret"));
    Problems problems;
    CHECK(compile_bundle(plain, "", problems)->hash == compile_bundle(with_notes, "", problems)->hash);
}

TEST_CASE("a game's bundle has the game's own extra, and no import settings", "[export]") {
    const ImportBench bench;
    bench.import("darkgod", dungeon_tables());
    bench.put("moves.csv", "Key,Cooldown\njab,1\n");
    bench.import("table", "moves.csv");
    bench.set("/extra/tables/loot", R"({"notes": "ours"})");
    const Json bundle = json_of(exported_bundle(bench));
    CHECK(to_text(bundle["extra"]) == R"({"tables":{"loot":{"notes":"ours"}}})");
    CHECK(bundle["skills"]["101"]["extra"]["icon"].text() == "spear");
    CHECK_THAT(exported_bundle(bench, {"--notes"}), ContainsSubstring("skill.xml") && !ContainsSubstring("exchanged"));
}

TEST_CASE("a bundle is not written over a workbook", "[export]") {
    const ImportBench bench;
    bench.import("darkgod", dungeon_tables());
    bench.export_as("xlsx", "game.xlsx");
    const FileTexts before = bench.files();
    CHECK(spellbench_with({"export", bench.path("project"), "-o", bench.path("game.xlsx")}).status == 2);
    CHECK(bench.files() == before);
}

}  // namespace spellbench::testing
