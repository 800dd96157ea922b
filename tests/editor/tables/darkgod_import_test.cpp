#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {

TEST_CASE("a hit lands at the sum of the delays, and a move waits for the one before", "[darkgod]") {
    const ImportBench bench;
    bench.import("darkgod", dungeon_tables());
    CHECK(bench.at("/skills/301/hits") == R"([{"at":0.7,"area":"3011","damage":{"amount":20,"type":"magic"}},)"
                                          R"({"at":1.1,"area":"3012","damage":{"amount":35,"type":"magic"}}])");
    CHECK(bench.at("/skills/103/moves") ==
          R"([{"duration":0.2,"distance":2},{"at":0.5,"duration":0.25,"distance":-1.5}])");
    CHECK(bench.at("/skills/101/extra/icon") == R"("spear")");
    CHECK(spellbench_with({"test", bench.path("project")}).status == 0);
}

TEST_CASE("imported damage follows the games' stages, and level multiplies a monster", "[darkgod]") {
    const ImportBench bench;
    bench.import("darkgod", dungeon_tables());
    // Armour 6 at level 3 is 18, of which 25% pierce leaves 13. Resistance 2 is 6.
    bench.expect(R"({"duration": 1,
        "actors": [{"id": "a", "attributes": {"ad": 10, "ap": 4, "pierce": 25}},
                   {"id": "b", "from": "1001", "level": 3, "rotation": []},
                   {"id": "nimble", "attributes": {"dodge": 100}}],
        "script": [{"do": "damage", "source": "a", "target": "b", "amount": 26, "type": "physical"},
                   {"do": "damage", "source": "a", "target": "b", "amount": 26, "type": "magic"},
                   {"do": "damage", "source": "a", "target": "nimble", "amount": 26, "type": "physical"}],
        "expect": [{"events": {"kind": "damage"}, "field": "amount", "list": [23, 24]},
                   {"value": "b.hp", "equals": 493}]})");
}

TEST_CASE("a hit staggers unless the skill or the monster is proof against it", "[darkgod]") {
    const ImportBench bench;
    bench.import("darkgod", dungeon_tables());
    bench.expect(R"({"duration": 0.3,
        "actors": [{"id": "plain", "from": "1001", "rotation": [], "skills": ["201"]},
                   {"id": "unbreakable", "from": "1001", "rotation": [], "skills": ["301"]},
                   {"id": "golem", "from": "2001", "rotation": [], "skills": ["201"]}],
        "script": [{"do": "cast", "source": "plain", "skill": "201"}, {"do": "cast", "source": "golem", "skill": "201"},
                   {"do": "cast", "source": "unbreakable", "skill": "301"},
                   {"at": 0.1, "do": "damage", "source": "plain", "targets": "allies", "amount": 1}],
        "expect": [{"events": {"kind": "damage"}, "count": 3},
                   {"events": {"kind": "interrupted"}, "field": "source", "list": ["plain"]}]})");
}

TEST_CASE("a skill that a later import makes unbreakable is proof against hits too", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    while (bench.file("in/skill.xml").find("<isBreak>0") != std::string::npos)
        bench.replace("in/skill.xml", "<isBreak>0", "<isBreak>1");
    bench.import("darkgod", "in");
    bench.import("darkgod", dungeon_tables());
    bench.expect(R"({"duration": 0.3, "actors": [{"id": "a", "from": "1001", "rotation": [], "skills": ["301"]}],
        "script": [{"do": "cast", "source": "a", "skill": "301"}, {"at": 0.1, "do": "damage", "target": "a", "amount": 1}],
        "expect": [{"events": {"kind": "damage"}, "count": 1}, {"events": {"kind": "interrupted"}, "count": 0}]})");
}

TEST_CASE("skills and actions alone will do, whatever their files and lists are called", "[darkgod]") {
    const ImportBench bench;
    bench.put("in/a.XML",
              "\uFEFF<root>\r\n<item/><item id='7'><SKILLTIME>500</SKILLTIME><skillMoveList>4</skillMoveList>"
              "<skillActionList> 1 | 1 </skillActionList><skillDamageList>5|6|</skillDamageList></item></root>");
    bench.put("in/b.xml",
              "<root><item ID='1'><delayTime>50</delayTime><radius>2</radius><angle>90</angle></item></root>");
    bench.put("in/guide.xml", "<root><item ID='1'><npc>3</npc></item></root>");
    const std::string printed = bench.import("darkgod", "in");
    CHECK_THAT(printed, ContainsSubstring("guide.xml: warning: is left out") &&
                            ContainsSubstring("skill 7: its moves are left out"));
    CHECK(bench.at("/skills/7/hits/1") == R"({"at":0.1,"area":"1","damage":{"amount":6}})");
    bench.export_as("darkgod", "out");
    CHECK_THAT(bench.file("out/a.XML"), ContainsSubstring("<item id=\"7\">") && ContainsSubstring("<SKILLTIME>500<") &&
                                            ContainsSubstring("<skillMoveList>4<") &&
                                            ContainsSubstring("<skillActionList>1|1<"));
}

TEST_CASE("a new move never replaces a table of moves that was not imported", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    std::filesystem::remove(bench.path("in/skillmove.xml"));
    bench.import("darkgod", "in");
    bench.put("project/skills/900.json", R"({"duration": 1, "moves": [{"duration": 0.5, "distance": 2}]})");
    CHECK_THAT(bench.export_as("darkgod", "out"), ContainsSubstring("moves (import the skillmove table first)"));
    CHECK_FALSE(std::filesystem::exists(bench.path("out/skillmove.xml")));
}

TEST_CASE("every mistake in the tables is listed with file, line and row, and nothing is written", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    bench.replace("in/skill.xml", "26|36", "26");
    bench.replace("in/skill.xml", "1021|1021|1021", "1021|1021|1022");
    bench.replace("in/monster.xml", "<hp>180", "<hp>lots");
    bench.replace("in/map.xml", "|2001,", "|2002,");
    const std::string problems = bench.refusal("darkgod", "in");
    CHECK_THAT(
        problems,
        ContainsSubstring("skill.xml:13: error: skill 101: the action list has 2 entries but the damage list has 1"));
    CHECK_THAT(problems,
               ContainsSubstring("skill.xml:24: error: skill 102: skillActionLst names 1022, but the skillaction "
                                 "table has no such row; did you mean '1021'?"));
    CHECK_THAT(problems, ContainsSubstring("monster.xml:9: error: monster 1001: hp needs a number, and 'lots'"));
    CHECK_THAT(problems, ContainsSubstring("map.xml:7: error: map 10001: monsterLst names 2002"));
}

TEST_CASE("a value that the format refuses is reported at its row", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    bench.replace("in/skillaction.xml", "<radius>2.5", "<radius>-1");
    CHECK_THAT(bench.refusal("darkgod", "in"),
               ContainsSubstring("skillaction.xml:3: error: action 1011: areas/1011 radius"));
}

TEST_CASE("a number that one row lacks is named, and a missing table is named once", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(dungeon_tables(), "in");
    bench.replace("in/skillaction.xml", "<radius>2.5</radius>", "");
    CHECK_THAT(bench.import("darkgod", "in"),
               ContainsSubstring("action 1011: radius is missing or empty, and is read as 0"));

    std::filesystem::remove(bench.path("in/skillaction.xml"));
    const std::string problems = bench.refusal("darkgod", "in");
    CHECK_THAT(problems, ContainsSubstring("no skillaction table with rows"));
    CHECK(problems.find("table with rows") == problems.rfind("table with rows"));
}

TEST_CASE("XML entities are refused, and an id cannot lead out of the project", "[darkgod]") {
    const ImportBench bench;
    bench.put("in/skill.xml",
              "<!DOCTYPE r [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><root><item "
              "ID='1'><skillTime>&b;</skillTime></item></root>");
    CHECK_THAT(bench.refusal("darkgod", "in"), ContainsSubstring("entities are not read"));
    bench.put("in/skill.xml", "<root><item ID='../../up'><skillTime>1</skillTime></item></root>");
    bench.import("darkgod", "in");
    CHECK(bench.at("/skills/up/name") == R"("../../up")");
}

TEST_CASE("importing again changes what the tables say and keeps the rest", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(source_folder() / "samples/dungeon", "project");
    CHECK_THAT(bench.import("darkgod", "project/tables"), ContainsSubstring("0 added, 0 changed"));
    bench.set("/skills/101/hits/1/cue", R"("spark")");
    bench.replace("project/tables/skill.xml", "26|36", "26|40");
    const FileTexts before = bench.files();
    CHECK_THAT(bench.import("darkgod", "project/tables", {"--dry-run"}),
               ContainsSubstring("change  skills/101 hits.2.damage.amount: 36 -> 40"));
    CHECK(bench.files() == before);
    CHECK_THAT(bench.import("darkgod", "project/tables"), ContainsSubstring("0 added, 1 changed"));
    CHECK(bench.at("/skills/101/hits/1/cue") == R"("spark")");
    CHECK(bench.at("/skills/101/hits/1/damage/amount") == "40");
}

TEST_CASE("tables merge into a project that has its own life and damage types", "[darkgod]") {
    const ImportBench bench;
    bench.copy_in(source_folder() / "samples/arena", "project");
    bench.import("darkgod", dungeon_tables());
    CHECK(bench.at("/actors/1001/attributes/max_health") == "180");
    CHECK(bench.at("/skills/101/hits/0/damage/type") == R"("physical_2")");
    CHECK_THAT(spellbench_with({"test", bench.path("project")}).out, ContainsSubstring("6 passed, 0 failed"));
}

}  // namespace spellbench::testing
