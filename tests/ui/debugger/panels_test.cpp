#include "tests/ui/debugger/fight.hpp"
#include "tests/ui/harness/test_projects.hpp"

namespace spellbench::testing {
namespace {

TEST_CASE("the transport plays at its speed, and steps by events", "[debugger]") {
    DebuggedFight ui;
    ui.choose("speed", "16×");
    ui.click("Play or pause");
    ui.wait(1);
    CHECK(ui.text_in("playhead") == "10 s");
    ui.click("Previous event");
    CHECK(ui.text_in("playhead") == "6 s");
    const std::string last = ui.text_in("panel:why");
    ui.press(ImGuiKey_Comma);
    CHECK(ui.text_in("panel:why") != last);
    ui.press(ImGuiKey_Period);
    CHECK(ui.text_in("panel:why") == last);
}

TEST_CASE("a breakpoint is run to, forward and backward", "[debugger]") {
    DebuggedFight ui;
    ui.click("tab:breakpoints");
    ui.fill("new breakpoint", "orc.health < 900");
    CHECK(ui.shows("Hit once, at 5.5 s"));
    ui.press(ImGuiKey_F5);
    CHECK_THAT(ui.text_in("panel:why"), ContainsSubstring("orc.health 960 → 860"));
    ui.click("2.5: orc applies concussion to mage", ImGuiMouseButton_Right);
    ui.click("Break on events like this");
    ui.click(ui.ruler_at(4));
    ui.press(ImGuiMod_Shift | ImGuiKey_F5);
    CHECK(ui.text_in("playhead") == "2.5 s");
}

TEST_CASE("a command given by hand shows at once, and is kept as a late line", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.ruler_at(7));
    ui.click("Act");
    ui.choose("act:do", "Apply an effect");
    ui.choose("act:target", "pick:orc");
    ui.click("Do it now");
    CHECK(ui.has("8: burn ticks on orc"));
    CHECK(ui.json_at("/scenarios/duel/script/4").empty());
    ui.click("Act");
    ui.click("Keep");
    CHECK(ui.json_at("/scenarios/duel/script/4/late") == "true");
    CHECK(ui.json_at("/scenarios/duel/script/4/at") == "7");
    CHECK_THAT(ui.text_in("lane:orc/effects/burn"), ContainsSubstring("9 ticks · 72"));
    CHECK_FALSE(ui.has("notice:trial"));
}

TEST_CASE("commands given by hand follow a rename of their scenario or of what they name", "[debugger]") {
    DebuggedFight ui;
    const auto rename = [&](std::string_view asset, std::string_view new_id) {
        ui.click(concat("asset:", asset));
        ui.press(ImGuiKey_F2);
        ui.type(new_id);
        ui.press(ImGuiKey_Enter);
    };
    ui.click(ui.ruler_at(7));
    ui.click("Act");
    ui.choose("act:do", "Apply an effect");
    ui.choose("act:target", "pick:orc");
    ui.click("Do it now");
    ui.click("Act");

    rename("/effects/burn", "scorch");
    CHECK(ui.has("8: scorch ticks on orc"));
    rename("/scenarios/duel", "brawl");
    CHECK(ui.has("8: scorch ticks on orc"));
    ui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    ui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(ui.has("8: burn ticks on orc"));
    ui.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
    ui.click("asset:/scenarios/duel");
    ui.click("card:/scenarios/duel/actors/0");
    ui.fill("/scenarios/duel/actors/0/id", "troll");
    ui.click("Keep");
    CHECK(ui.json_at("/scenarios/duel/script/4/effect") == R"("scorch")");
    CHECK(ui.json_at("/scenarios/duel/script/4/target") == R"("troll")");
}

TEST_CASE("State shows the playhead's moment, and says why a skill cannot be cast", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.ruler_at(3.5F));
    ui.click("tab:state");
    CHECK_THAT(ui.text_in("instance:burn"), ContainsSubstring("tick in 0.5 s") && ContainsSubstring("2.5 s"));
    CHECK_THAT(ui.text_in("value:health"), ContainsSubstring("976"));
    ui.choose("state of", "pick:mage");
    CHECK_THAT(ui.text_in("tag:state.stunned"), ContainsSubstring("concussion"));
    ui.click("skill:fireball");
    CHECK(ui.has("why:mage has the tag state.stunned, from concussion"));
}

TEST_CASE("Expect this makes a check, which turns red when the value changes", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.ruler_at(3.5F));
    ui.click("lane:orc/attributes/health", ImGuiMouseButton_Right);
    const float top = ui.find("panel:timeline").min.y;
    ui.click("Expect this");
    CHECK(ui.find("panel:timeline").min.y == top);
    CHECK(ui.json_at("/scenarios/duel/expect") == R"([{"at":3.5,"value":"orc.health","equals":976}])");
    CHECK(ui.has("check:0"));
    ui.click("asset:/effects/burn");
    ui.fill("/effects/burn/damage/amount", "10");
    ui.click("tab:checks");
    CHECK_THAT(ui.text_in("check row:0"), ContainsSubstring("970") && ContainsSubstring("expected 976"));
    CHECK_THAT(ui.text_in("tab:checks"), ContainsSubstring("0/1"));
}

TEST_CASE("the menu of an event near the right edge stays within the window", "[debugger]") {
    DebuggedFight ui;
    ui.click("6: burn ticks on orc", ImGuiMouseButton_Right);
    CHECK(ui.find("Expect this in all").max.x <= ui.find("panel:timeline").max.x);
    CHECK_THAT(ui.text_in("Expect this in all"), ContainsSubstring("in the whole run"));
}

TEST_CASE("the event list is filtered, and its rows select", "[debugger]") {
    DebuggedFight ui;
    ui.click("tab:events");
    ui.fill("event filter", "damage skill=fireball");
    CHECK_THAT(ui.text_in("panel:events"), ContainsSubstring("1 of "));
    ui.click("row 5.5: orc takes 100 damage from fireball");
    CHECK(ui.text_in("playhead") == "5.5 s");
    ui.fill("event filter", "kind=damge");
    CHECK(ui.shows("did you mean 'damage'"));
}

TEST_CASE("the damage of a reaction is put down to its effect", "[debugger]") {
    const ArenaCopy arena;
    EditorDriver ui(arena.path);
    go_to(ui, "club");
    ui.fill("/skills/club/cooldown", "20");
    ui.click("tab:changes");
    CHECK(ui.shows("Damage from thorns to ogre: 52.5"));
}

TEST_CASE("an actor is dragged in the arena", "[debugger]") {
    DebuggedFight ui;
    ui.click("tab:arena");
    const ImVec2 mage = ui.find("actor:mage").at(), orc = ui.find("actor:orc").at();
    ui.drag(orc, {orc.x + (mage.y - orc.y) / 2, orc.y});
    CHECK(ui.json_at("/scenarios/duel/actors/0/position") == "[2,0,4]");
}

}  // namespace
}  // namespace spellbench::testing
