#include <catch2/catch_test_macros.hpp>

#include "tests/ui/visual/small_game.hpp"

namespace spellbench::testing {

struct SkillTable : SmallGame {
    SkillTable() : SmallGame("skill_table") {}

    void enter(std::string_view cell, std::string_view text) {
        ui.click(cell);
        ui.type(text);
        ui.press(ImGuiKey_Enter);
    }
    void paste(std::string_view cell, const char* text) {
        ui.click(cell);
        ImGui::SetClipboardText(text);
        ui.press(ImGuiMod_Ctrl | ImGuiKey_V);
    }
    std::string copy() {
        ui.press(ImGuiMod_Ctrl | ImGuiKey_C);
        return ImGui::GetClipboardText();
    }
    std::string ids() {
        ui.click("column:id");
        return copy();
    }
};

TEST_CASE_METHOD(SkillTable, "computed columns add up hits and effects for the actor that has the skill", "[table]") {
    // 20 + 40 × 0.5, then 30, then 6 ticks of 8; once in 10 s.
    CHECK(ui.text_in("cell:combo:total_damage") == "118");
    CHECK(ui.text_in("cell:combo:dps") == "11.8");
    CHECK(ui.text_in("cell:jab:dps") == "20");
    ui.fill("table level", "5");
    CHECK(ui.text_in("cell:jab:total_damage") == "50");
    enter("cell:bolt:/cooldown", "2.5");
    CHECK(ui.text_in("cell:bolt:dps") == "40");
}

TEST_CASE_METHOD(SkillTable, "the keyboard alone moves, edits, cancels and clears", "[table]") {
    ui.press(ImGuiKey_Tab);
    ui.type("雷 %s ##");
    ui.press(ImGuiKey_Enter);
    ui.type("Combo");
    ui.press(ImGuiKey_Escape);
    CHECK(ui.json_at("/skills/bolt/name") == R"("雷 %s ##")");
    CHECK(ui.json_at("/skills/combo/name").empty());
    for (int i = 0; i < 3; ++i) ui.press(ImGuiKey_RightArrow);
    ui.press(ImGuiKey_F2);
    ui.type("1.5");
    ui.press(ImGuiKey_Tab);
    ui.press(ImGuiKey_Delete);
    CHECK(ui.json_at("/skills/combo/duration") == "1.5");
    CHECK(ui.json_at("/skills/combo/cooldown").empty());
    ui.press(ImGuiMod_Ctrl | ImGuiKey_Enter);
    CHECK(ui.has("track"));
}

TEST_CASE_METHOD(SkillTable, "a column raised by 10% is one undo step, formulas included", "[table]") {
    ui.click("column:/hits/0/damage/amount");
    ui.fill("arithmetic", "+10%");
    CHECK(ui.json_at("/skills/bolt/hits/0/damage/amount") == "110");
    CHECK(ui.json_at("/skills/combo/hits/0/damage/amount") == R"("22 + source.attack * 0.55")");
    CHECK(ui.json_at("/skills/jab/hits/0/damage/amount") == R"("power(level) * 1.1")");
    undo();
    CHECK_FALSE(ui.editor().title().starts_with("●"));
}

TEST_CASE_METHOD(SkillTable, "what is typed goes to every selected cell", "[table]") {
    ui.click("cell:bolt:/cooldown");
    ui.hold(ImGuiMod_Ctrl);
    ui.click("cell:combo:/duration");
    ui.hold(0);
    ui.type("*2");
    ui.press(ImGuiKey_Enter);
    CHECK(ui.json_at("/skills/bolt/cooldown") == "8");
    CHECK(ui.json_at("/skills/combo/duration") == "2");
    CHECK(ui.json_at("/skills/combo/cooldown") == "10");
    ui.drag(ui.find("cell:bolt:/duration").at(), ui.find("cell:combo:/cooldown").at());
    CHECK(ui.text_in("table status").ends_with("4 cells · sum 21 · mean 5.25"));
}

TEST_CASE_METHOD(SkillTable, "saving and closing take in what is being typed in a cell", "[table]") {
    ui.click("cell:bolt:/cooldown");
    ui.type("7");
    ui.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK(ui.json_at("/skills/bolt/cooldown") == "7");
    CHECK(ui.shows("Saved"));
    ui.click("cell:bolt:/duration");
    ui.type("3");
    ui.editor().ask_to_quit();
    ui.wait(0);
    CHECK(ui.shows("Save your changes"));
}

TEST_CASE_METHOD(SkillTable, "a click on a heading leaves what was being typed in its own cell", "[table]") {
    ui.click("cell:bolt:/cooldown");
    ui.type("7");
    ui.click("column:/duration");
    CHECK(ui.json_at("/skills/bolt/cooldown") == "7");
    CHECK(ui.json_at("/skills/bolt/duration") == "1");
    CHECK(copy() == "1\n1\n'(1 / 2)\n");
}

TEST_CASE_METHOD(SkillTable, "one cell that cannot take a value stops them all, and is named", "[table]") {
    ui.drag(ui.find("cell:bolt:/cooldown").at(), ui.find("cell:combo:/cooldown").at());
    ui.fill("arithmetic", "- 5");
    CHECK(ui.shows("Nothing was changed. bolt › Cooldown: -1 must"));
    CHECK(ui.json_at("/skills/combo/cooldown") == "10");
}

TEST_CASE_METHOD(SkillTable, "rows sort by any column, stay put while edited, and filter", "[table]") {
    ui.click("sort:dps");
    CHECK(ids() == "combo\njab\nbolt\n");
    ui.click("sort:dps");
    enter("cell:bolt:/cooldown", "100");
    CHECK(ids() == "bolt\njab\ncombo\n");
    ui.fill("filter", "total damage >= 100");
    CHECK(ids() == "combo\nbolt\n");
    ui.fill("filter", "POIS, cooldown < 50");
    CHECK(ids() == "combo\n");
    ui.fill("filter", "nothing");
    CHECK(ui.shows("Rows: 0 of 3"));
}

TEST_CASE_METHOD(SkillTable, "text that a spreadsheet would run is copied as text, and comes back the same",
                 "[table]") {
    for (const std::string name : {"=1+1", "+5", "-x", "@home"}) {
        enter("cell:bolt:/name", name);
        ui.click("cell:bolt:/name");
        const std::string copied = copy();
        CHECK(copied == "'" + name + "\n");
        paste("cell:jab:/name", copied.c_str());
        CHECK(ui.json_at("/skills/jab/name") == '"' + name + '"');
    }
}

TEST_CASE_METHOD(SkillTable, "a pasted block is laid from the selected cell, as spreadsheets write it", "[table]") {
    paste("cell:bolt:/duration", "2,5\t\r\n\"min(1, level)\"\t1 200\r\n");
    CHECK(ui.json_at("/skills/bolt/duration") == "2.5");
    CHECK(ui.json_at("/skills/bolt/cooldown").empty());
    CHECK(ui.json_at("/skills/combo/duration") == R"x("min(1, level)")x");
    CHECK(ui.json_at("/skills/combo/cooldown") == "1200");
    paste("cell:jab:/cooldown", "1\n2\n");
    CHECK(ui.shows("reach past the edge"));
    CHECK(ui.json_at("/skills/jab/cooldown").empty());
}

TEST_CASE_METHOD(SkillTable, "a pasted table finds its rows by id and its columns by heading", "[table]") {
    ui.press(ImGuiMod_Ctrl | ImGuiKey_A);
    const std::string all = copy();
    REQUIRE(all.starts_with("Id\tName\tTotal damage\t"));
    paste("cell:jab:/name", all.c_str());
    CHECK_FALSE(ui.editor().title().starts_with("●"));
    paste("cell:bolt:/name", "\uFEFFMy skills\n\nID\tcooldown\tDPS\njab\t7\t1\n\nbolt\t9\t1\n");
    CHECK(ui.json_at("/skills/jab/cooldown") == "7");
    CHECK(ui.json_at("/skills/bolt/cooldown") == "9");
    paste("cell:bolt:/name", "Id\tCooldown\nblot\t1\n");
    CHECK(ui.shows("There is no row “blot”"));
}

TEST_CASE("an effect's cells follow its policy", "[table]") {
    SmallGame game("effect_table");
    CHECK(game.ui.text_in("cell:poison:total_damage") == "48");
    game.ui.click("cell:zap:/duration");
    game.ui.type("3");
    game.ui.press(ImGuiKey_Enter);
    CHECK(game.ui.json_at("/effects/zap/duration").empty());
    game.ui.double_click("cell:zap:/duration_policy");
    game.ui.click("pick:has_duration");
    CHECK(game.ui.text_in("cell:zap:/duration") == "5");
}

TEST_CASE("arithmetic on an actor's attribute starts from its default", "[table]") {
    SmallGame game("actor_table");
    game.ui.click("column:/attributes/max_health");
    game.ui.fill("arithmetic", "× 1.5");
    CHECK(game.ui.json_at("/actors/hero/attributes/max_health") == "150");
    CHECK(game.ui.text_in("cell:ogre:life") == "1050");
}

TEST_CASE("a skill's own level does not raise the dummy that its figures are worked out on", "[table]") {
    SmallGame game("skill_table", R"({"format": 1, "attributes": {"health": {"default": "level * 100"}},
        "skills": {"rend": {"level": 5, "hits": [{"damage": {"amount": "target.health / 10 + level"}}]}}})");
    CHECK(game.ui.text_in("cell:rend:total_damage") == "15");
}

TEST_CASE("a table of 10,000 draws only the rows that show", "[table]") {
    std::string skills;
    for (int i = 0; i < 10'000; ++i) skills += (i > 0 ? ",\"" : "\"") + std::to_string(i) + R"(": {"cooldown": 2})";
    SmallGame game("skill_table", R"({"format": 1, "skills": {)" + skills + "}}");
    CHECK(game.ui.has("cell:9:id"));
    CHECK_FALSE(game.ui.has("cell:100:id"));
    game.ui.press(ImGuiMod_Ctrl | ImGuiKey_DownArrow);
    CHECK(game.ui.has("cell:9999:id"));
    CHECK_FALSE(game.ui.has("cell:9:id"));
    game.ui.click("column:/cooldown");
    game.ui.fill("arithmetic", "/4");
    CHECK(game.ui.json_at("/skills/5000/cooldown") == "0.5");
}

}  // namespace spellbench::testing
