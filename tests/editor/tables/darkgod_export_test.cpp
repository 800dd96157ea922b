#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

struct ImportedDungeon : ImportBench {
    ImportedDungeon() { import("darkgod", dungeon_tables()); }

    /// The skills as a game would read them from an export.
    [[nodiscard]] Json skills_read_back() const {
        export_as("darkgod", "out");
        const ImportBench game;
        game.import("darkgod", path("out"));
        return game.bundle()["skills"];
    }
};

}  // namespace

TEST_CASE("tables come back out byte for byte", "[darkgod]") {
    const ImportedDungeon dungeon;
    dungeon.export_as("darkgod", "out");
    CHECK(files_in(dungeon.path("out")) == files_in(dungeon_tables()));
}

TEST_CASE("editing a hit or a move never changes a skill that shared its row", "[darkgod]") {
    const ImportedDungeon dungeon;
    dungeon.set("/skills/111/hits/0", R"({"at": 0.1, "area": "1011", "damage": {"amount": 15, "type": "physical"}})");
    dungeon.set("/skills/101/hits/0/at", "0.15");
    dungeon.set("/skills/202/moves/0/distance", "4");
    const Json skills = dungeon.skills_read_back();
    CHECK(to_text(skills["111"]["hits"]) == dungeon.at("/skills/111/hits"));
    CHECK(to_text(skills["103"]["moves"]) == dungeon.at("/skills/103/moves"));
    CHECK(skills["101"]["hits"].items()[0]["at"].text() == "0.15");
    CHECK(skills["101"]["hits"].items()[1]["at"].text() == "0.2");
    CHECK(skills["202"]["moves"].items()[0]["distance"].text() == "4");
}

TEST_CASE("a row that only the edited hit uses keeps its id", "[darkgod]") {
    const ImportedDungeon dungeon;
    dungeon.set("/skills/111/hits/0/at", "0.25");
    CHECK(to_text(dungeon.skills_read_back()["111"]["hits"]) == dungeon.at("/skills/111/hits"));
}

TEST_CASE("what the tables cannot hold is listed, and text stays text", "[darkgod]") {
    const ImportedDungeon dungeon;
    dungeon.set("/skills/101/range", "4");
    dungeon.set("/skills/101/hits/0/damage/amount", "28.6");
    dungeon.set("/skills/101/name", R"("<a & \"b\">")");
    dungeon.set("/skills/kick", R"({"hits": [{"area": {"radius": 1}, "damage": {"amount": "source.ad"}}]})");
    dungeon.set("/extra/darkgod/skill/file", R"("../outside.xml")");
    const std::string printed = dungeon.export_as("darkgod", "out");
    CHECK_THAT(printed, ContainsSubstring("skill 101: the tables cannot hold range") &&
                            ContainsSubstring("28.6 is written as 29") &&
                            ContainsSubstring("skill kick: ids are numbers there, so it is row 1001") &&
                            ContainsSubstring("the formula in hits.1.damage.amount"));
    CHECK(dungeon.files().contains("out/skill.xml"));
    CHECK(dungeon.skills_read_back()["101"]["name"].text() == "<a & \"b\">");
}

TEST_CASE("the hero's new facing goes out beside the turns that an actor does not have", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    bench.replace("in/map.xml", "<playerBornRote>0,0,0", "<playerBornRote>5,90,-2");
    bench.import("darkgod", "in");
    bench.set("/scenarios/10001/actors/0/facing", "45");
    bench.export_as("darkgod", "out");
    CHECK_THAT(bench.file("out/map.xml"), ContainsSubstring("<playerBornRote>5,45,-2<"));
}

TEST_CASE("a hit without a type does not take the one that its skill had while it had no hits", "[darkgod]") {
    const ImportedDungeon dungeon;
    dungeon.set("/skills/101/extra/dmgType", "2");
    dungeon.set("/skills/101/hits", R"([{"at": 0.1, "area": "1011", "damage": {"amount": 15}}])");
    CHECK(to_text(dungeon.skills_read_back()["101"]["hits"]) == dungeon.at("/skills/101/hits"));
}

TEST_CASE("what a map or a monster cannot hold is listed once it is there", "[darkgod]") {
    const ImportedDungeon dungeon;
    CHECK_THAT(dungeon.export_as("darkgod", "out"), !ContainsSubstring("cannot hold"));
    const std::string states = "/scenarios/10001/procedure/states/";
    dungeon.set(states + "0/on_enter/0/actor/level", "1.5");
    dungeon.set(states + "0/on_enter/1/when", R"x("chance(0.5)")x");
    dungeon.set(states + "1/transitions/0/after", "3");
    dungeon.set("/scenarios/10001/procedure/entrance", R"("wave_2")");
    dungeon.set("/scenarios/10001/actors/0/level", "9");
    dungeon.set("/actors/1001/team", R"("heroes")");
    CHECK_THAT(dungeon.export_as("darkgod", "out"),
               ContainsSubstring("an entrance that is not the first state, a spawn's level 1.5 (written as 2), "
                                 "a spawn's when, the transitions in the state wave_2, actors.1.level") &&
                   ContainsSubstring("actor 1001: the tables cannot hold team"));
}

}  // namespace spellbench::testing
