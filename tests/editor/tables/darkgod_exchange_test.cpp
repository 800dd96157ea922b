#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

constexpr std::string_view formula_hit =
    R"({"at":0.1,"area":{"radius":2},"damage":{"amount":"source.health / 10","type":"physical"}})";
constexpr std::string_view heal_hit = R"({"at":0.2,"heal":{"amount":5}})";
constexpr std::string_view burning_hit =
    R"({"at":0.3,"area":{"radius":3},"damage":{"amount":7.5,"type":"physical"},"effects":["burn"]})";

std::string list_text(std::initializer_list<std::string_view> items) {
    Json list = Json::list();
    for (const std::string_view item : items) list.push(json_of(item));
    return sorted_text(list);
}

/// A project that was never imported, with more in it than the tables hold.
struct ExportedZap : ImportBench {
    ExportedZap() {
        put("project/spellbench.json",
            R"({"format": 1, "attributes": {"health": {}}, "damage_types": {"physical": {}}})");
        put("project/effects/burn.json", "{}");
        put("project/skills/zap.json", R"({"cooldown": "level * 2", "duration": 1, "hits": )" +
                                           list_text({formula_hit, heal_hit, burning_hit}) + '}');
        export_as("darkgod", "out");
    }

    [[nodiscard]] std::string hits() const { return sorted_text(json_of(at("/skills/zap/hits"))); }
};

struct DungeonInPlace : ImportBench {
    DungeonInPlace() {
        copy_in(dungeon_tables(), "in");
        import("darkgod", "in");
    }
};

}  // namespace

TEST_CASE("untouched skill XML changes nothing, wherever it has been put", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.copy_in(zap.path("out"), "mailed");
    zap.set("/skills/zap/duration", "2");
    const FileTexts before = zap.files();
    zap.import("darkgod", GENERATE("out", "out/skill.xml", "mailed"));
    CHECK(zap.files() == before);
}

TEST_CASE("every sample comes back from untouched skill XML as it was", "[darkgod][exchange]") {
    const ImportBench bench;
    bench.copy_in(source_folder() / "samples" / GENERATE("arena", "dungeon", "kits", "river"), "project");
    bench.export_as("darkgod", "out");
    const FileTexts before = bench.files();
    bench.import("darkgod", "out");
    bench.export_as("darkgod", "out");
    CHECK(bench.files() == before);
}

TEST_CASE("a hit inserted in skill XML takes nothing from the hits that it delays", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.replace("out/skill.xml", "1001|1002", "1001|1001|1002");
    zap.replace("out/skill.xml", "0|8", "0|4|8");
    const Json before = zap.bundle();
    zap.import("darkgod", "out");
    Json burning = json_of(burning_hit), after = zap.bundle();
    burning.set("at", 0.4_n);
    CHECK(zap.hits() ==
          list_text({formula_hit, heal_hit, R"({"at":0.2,"area":{"radius":2},"damage":{"amount":4,"type":"physical"}})",
                     to_text(burning)}));
    after.find("skills")->find("zap")->set("hits", before["skills"]["zap"]["hits"]);
    CHECK(after == before);
}

TEST_CASE("a hit deleted in skill XML takes only its own effects along", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.replace("out/skill.xml", "1001|1002", "1001");
    zap.replace("out/skill.xml", "0|8", "0");
    zap.import("darkgod", "out");
    CHECK(zap.hits() == list_text({formula_hit, heal_hit}));
}

TEST_CASE("a cell of skill XML replaces the formula or the fraction that it stood for", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.replace("out/skill.xml", "<cdTime>0", "<cdTime>1500");
    zap.replace("out/skill.xml", "0|8", "0|9");
    zap.replace("out/skillaction.xml", "<radius>3", "<radius>4");
    CHECK_THAT(zap.import("darkgod", "out"), ContainsSubstring("0 added, 3 changed"));
    CHECK(zap.at("/skills/zap/cooldown") == "1.5");
    CHECK(zap.at("/skills/zap/hits/2/damage/amount") == "9");
    CHECK(zap.at("/skills/zap/hits/2/area/radius") == "4");
    const std::string actions = zap.file("out/skillaction.xml");
    zap.export_as("darkgod", "out");
    CHECK(zap.file("out/skillaction.xml") == actions);
}

TEST_CASE("a row that was made for a hit keeps the cells that a designer adds to it", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.replace("out/skillaction.xml", "<radius>3", "<sound>boom</sound><radius>3");
    CHECK_THAT(zap.refused_export("darkgod", "out"), ContainsSubstring("skillaction"));
    zap.import("darkgod", "out");
    zap.export_as("darkgod", "out");
    CHECK_THAT(zap.file("out/skillaction.xml"), ContainsSubstring("<sound>boom<"));
}

TEST_CASE("a changed row brings the rules that it needs", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.replace("out/skill.xml", "<dmgType>1", "<dmgType>2");
    zap.import("darkgod", "out");
    CHECK(zap.at("/skills/zap/hits/0/damage/type") == R"("magic")");
    CHECK(!zap.at("/damage_types/magic").empty());
}

TEST_CASE("a row id is for good", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.set("/skills/bolt", R"({"name": "Bolt", "hits": [{"area": {"radius": 9}, "damage": {"amount": 1}}]})");
    zap.set("/skills/zap/name", R"("Zap")");
    zap.export_as("darkgod", "out");
    CHECK_THAT(zap.file("out/skill.xml"), ContainsSubstring("\"1001\">\n\t\t<skillName>Zap<") &&
                                              ContainsSubstring("\"1002\">\n\t\t<skillName>Bolt<") &&
                                              ContainsSubstring("<skillActionLst>1001|1002<"));
    CHECK_THAT(zap.import("darkgod", "out"), ContainsSubstring("0 added, 0 changed"));

    zap.edit({RemoveValue{"/skills/bolt"}, Rename{Referent::Skill, "zap", "arc"}});
    zap.set("/skills/axe", R"({"name": "Axe"})");
    zap.export_as("darkgod", "out");
    CHECK_THAT(zap.file("out/skill.xml"), ContainsSubstring("\"1001\">\n\t\t<skillName>Zap<") &&
                                              ContainsSubstring("\"1003\">\n\t\t<skillName>Axe<"));
}

TEST_CASE("a clone that lacks the record of an export still knows the rows that it numbered", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.edit({RemoveValue{"/extra"}});
    const Json before = zap.bundle();
    zap.replace("out/skill.xml", "<skillTime>1000", "<skillTime>1200");
    zap.import("darkgod", "out");
    CHECK(zap.at("/skills/zap/duration") == "1.2");
    zap.edit({RemoveValue{"/extra"}, SetValue{"/skills/zap/duration", 1}});
    CHECK(zap.bundle() == before);
}

TEST_CASE("an imported skill keeps its row when it is renamed", "[darkgod][exchange]") {
    const DungeonInPlace dungeon;
    dungeon.edit({Rename{Referent::Skill, "201", "rusty_sword"}, Rename{Referent::Area, "2011", "front"},
                  Rename{Referent::DamageType, "physical", "blunt"}});
    dungeon.replace("in/skill.xml", "<cdTime>1800", "<cdTime>1900");
    CHECK_THAT(dungeon.import("darkgod", "in"), ContainsSubstring("0 added, 1 changed"));
    CHECK(dungeon.at("/skills/rusty_sword/cooldown") == "1.9");
    dungeon.export_as("darkgod", "out");
    CHECK(files_in(dungeon.path("out")) == files_in(dungeon.path("in")));
}

TEST_CASE("skill XML and the project both keep their edits, or clash", "[darkgod][exchange]") {
    const DungeonInPlace dungeon;
    dungeon.set("/skills/101/cooldown", "4");
    dungeon.set("/scenarios/10001/duration", "500");
    dungeon.set("/scenarios/10001/procedure/states/0/on_enter/1/when", R"x("chance(0.5)")x");
    dungeon.export_as("darkgod", "out");
    dungeon.replace("in/skill.xml", "26|36", "26|40");
    dungeon.replace("in/map.xml", "#|1001,-2", "#|2001,9,0,9,0,1|1001,-2");
    dungeon.import("darkgod", "in");
    CHECK(dungeon.at("/skills/101/cooldown") == "4");
    CHECK(dungeon.at("/skills/101/hits/1/damage/amount") == "40");
    CHECK(dungeon.at("/scenarios/10001/duration") == "500");
    CHECK(dungeon.at("/scenarios/10001/procedure/states/0/on_enter/2/when") == R"x("chance(0.5)")x");
    CHECK_THAT(dungeon.import("darkgod", "out"), ContainsSubstring("0 added, 0 changed"));
    dungeon.replace("in/skill.xml", "<cdTime>3000", "<cdTime>5000");
    CHECK_THAT(dungeon.try_import("darkgod", "in").out,
               ContainsSubstring("clash   skills/101 cooldown: the project has 4, the import 5"));
}

TEST_CASE("a table that was not sent along changes nothing", "[darkgod][exchange]") {
    const DungeonInPlace dungeon;
    const Json before = dungeon.bundle();
    std::filesystem::remove(dungeon.path("in") + GENERATE("/skillmove.xml", "/monster.xml"));
    dungeon.import("darkgod", "in");
    CHECK(dungeon.bundle() == before);
}

TEST_CASE("a row deleted from skill XML deletes its asset only when asked", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.set("/skills/bolt", "{}");
    zap.export_as("darkgod", "out");
    const std::string both = zap.file("out/skill.xml");
    zap.put("out/skill.xml", both.substr(0, both.rfind("<item")) + "</root>");
    CHECK_THAT(zap.refused_export("darkgod", "out"), ContainsSubstring("skills/bolt has lost its row"));
    CHECK_THAT(zap.import("darkgod", "out"), ContainsSubstring("keep    skills/bolt"));
    zap.import("darkgod", "out", {"--delete-missing"});
    CHECK(zap.at("/skills/bolt").empty());
}

TEST_CASE("an export does not overwrite edits to skill XML until they are imported", "[darkgod][exchange]") {
    const DungeonInPlace dungeon;
    dungeon.set("/skills/102/cooldown", "8");
    dungeon.export_as("darkgod", "in");
    const auto [file, from, to] = GENERATE(
        std::tuple("in/skill.xml", "26|36", "26|40"), std::tuple("in/map.xml", "<gold>120", "<gold>150"),
        std::tuple("in/skillmove.xml", "<item ", "<item ID=\"9\">\n\t\t<delayTime>1</delayTime>\n\t</item>\n\t<item "));
    dungeon.replace(file, from, to);
    CHECK_THAT(dungeon.refused_export("darkgod", "in"), ContainsSubstring("spellbench import darkgod"));
    dungeon.import("darkgod", "in");
    dungeon.export_as("darkgod", "in");
    CHECK_THAT(dungeon.file(file), ContainsSubstring(to));
}

TEST_CASE("an export does not overwrite the parts of skill XML that an import leaves out", "[darkgod][exchange]") {
    const DungeonInPlace dungeon;
    dungeon.replace("in/skill.xml", "<icon>spear", "<icon><size>2</size>spear");
    dungeon.import("darkgod", "in");
    CHECK_THAT(dungeon.refused_export("darkgod", "in"), ContainsSubstring("the elements inside <icon>"));
}

TEST_CASE("an export does not overwrite a game's tables that it has never seen", "[darkgod][exchange]") {
    const ExportedZap zap;
    zap.copy_in(dungeon_tables(), "game");
    CHECK_THAT(zap.refused_export("darkgod", "game"), ContainsSubstring("skills/101 is new here"));
    zap.export_as("darkgod", "game", {"--overwrite"});
    CHECK(zap.file("game/skill.xml") == zap.file("out/skill.xml"));
}

}  // namespace spellbench::testing
