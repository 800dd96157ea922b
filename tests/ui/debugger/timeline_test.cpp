#include "tests/ui/debugger/fight.hpp"

namespace spellbench::testing {
namespace {

constexpr std::string_view third_tick = "3: burn ticks on orc";

TEST_CASE("the wheel zooms at the pointer, and an edit keeps the view and the playhead", "[debugger]") {
    DebuggedFight ui;
    ui.click(third_tick);
    const ImVec2 pointer = ui.find(third_tick).at();
    const float second_before = ui.find("4: burn ticks on orc").at().x - pointer.x;
    ui.wheel(pointer, 4);
    CHECK(std::abs(ui.find(third_tick).at().x - pointer.x) <= 2);
    const float fourth = ui.find("4: burn ticks on orc").at().x;
    CHECK(fourth - pointer.x > 2 * second_before);

    ui.fill("/effects/burn/damage/amount", "9");
    CHECK(ui.find("4: burn ticks on orc").at().x == fourth);
    CHECK(ui.text_in("playhead") == "3 s");
    CHECK_THAT(ui.text_in("panel:why"), ContainsSubstring("orc takes 9 damage from burn"));
}

TEST_CASE("a drag pans, and F frames the selection", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.find("5: mage casts fireball at orc").at(0.2F));
    ui.press(ImGuiKey_F);
    const Box tracks = ui.find("tracks"), cast = ui.find("5: mage casts fireball at orc");
    CHECK(cast.max.x - cast.min.x > (tracks.max.x - tracks.min.x) * 0.8F);
    ui.drag(tracks.at(0.5F, 0.9F), {tracks.at().x + 60, tracks.at(0, 0.9F).y});
    CHECK(ui.find("5: mage casts fireball at orc").min.x > cast.min.x + 40);
    CHECK(ui.text_in("playhead") == "5 s");
}

TEST_CASE("the ruler seeks, scrubs and measures", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.ruler_at(2));
    CHECK_THAT(ui.text_in("lane:orc/attributes/health"), ContainsSubstring("984"));
    ui.drag(ui.ruler_at(2), ui.ruler_at(8));
    CHECK(ui.text_in("playhead") == "8 s");
    ui.drag(ui.ruler_at(4), ui.ruler_at(6));
    CHECK_THAT(ui.text_in("span"), ContainsSubstring("2 s · 124 damage (62/s)"));
}

TEST_CASE("a bar's tooltip sums it up", "[debugger]") {
    DebuggedFight ui;
    ui.hover(ui.find("0: mage applies burn to orc").at(0.26F));
    for (const char* part : {"6 ticks, one every 1 s", "48 damage", "burn on orc ends: expired"}) CHECK(ui.shows(part));
}

TEST_CASE("a failed check is in view and within reach among many at the end of the run", "[debugger]") {
    std::string checks, bundle(burning_orc);
    for (int i = 0; i < 40; ++i) checks += R"({"value": "orc.health", "min": 0}, )";
    bundle.insert(bundle.find(R"("script")"), R"("expect": [)" + checks + R"({"value": "orc.health", "equals": 1}], )");
    DebuggedFight ui(bundle);
    CHECK(ui.find("check:40").max.x <= ui.find("ruler").max.x + 1);
    ui.hover(ui.find("check:40").at());
    CHECK(ui.shows("expected 1"));
}

TEST_CASE("lanes fold, pin and filter", "[debugger]") {
    DebuggedFight ui;
    ui.click(ui.find("lane:orc/effects/burn").at(0.95F));
    ui.click(ui.find("lane:orc").at(0.05F));
    CHECK_FALSE(ui.has("lane:orc/taken"));
    ui.fill("lane filter", "concussion");
    CHECK_FALSE(ui.has("lane:mage/casts"));
    CHECK(ui.has("lane:mage/effects/concussion"));
    CHECK(ui.has("lane:orc/effects/burn"));
}

TEST_CASE("a line of the script is dragged along the timeline, as one undo step", "[debugger]") {
    DebuggedFight ui;
    const ImVec2 pin = ui.find("script:2").at();
    ui.drag(pin, {ui.ruler_at(7).x, pin.y});
    CHECK(ui.json_at("/scenarios/duel/script/2/at") == "7");
    CHECK(ui.has("7: mage casts fireball at orc"));
    ui.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(ui.json_at("/scenarios/duel/script/2/at") == "3");
}

TEST_CASE("a half-typed formula leaves the last good run, marked as stale", "[debugger]") {
    DebuggedFight ui;
    ui.click("asset:/effects/burn");
    ui.fill("/effects/burn/damage/amount", "level *");
    CHECK(ui.has("notice:stale"));
    CHECK(ui.has(third_tick));
    ui.fill("/effects/burn/damage/amount", "level * 2");
    CHECK_FALSE(ui.has("notice:stale"));
}

TEST_CASE("with a blow selected, the labels show the life that it leaves", "[debugger]") {
    DebuggedFight ui;
    ui.click("3: orc takes 8 damage from burn");
    CHECK_THAT(ui.text_in("lane:orc/attributes/health"), ContainsSubstring("976"));
}

TEST_CASE("an effect that is made instant is not said to be gone", "[debugger]") {
    DebuggedFight ui(burning_orc, {.select = "effects/burn"});
    ui.choose("/effects/burn/duration_policy", "pick:instant");
    ui.click("tab:changes");
    CHECK_THAT(ui.text_in("panel:changes"), ContainsSubstring("burn on orc last ends at: 6 s → at once"));
}

TEST_CASE("the time of a script line keeps its unit while it is edited", "[debugger]") {
    DebuggedFight ui(burning_orc, {.select = "scenarios/duel/script/1"});
    CHECK(ui.text_in("/scenarios/duel/script/1/at") == "2.5 s");
}

TEST_CASE("an instant cast is named with the cast that starts at the same time", "[debugger]") {
    const DebuggedFight ui(R"({"format": 1, "skills": {"blink": {}, "shout": {}, "smash": {"duration": 1}},
      "scenarios": {"drill": {"duration": 8, "actors": [{"id": "monk", "skills": ["blink", "shout", "smash"]}], "script": [
        {"at": 1, "do": "cast", "skill": "blink", "source": "monk"}, {"at": 1, "do": "cast", "skill": "smash", "source": "monk"},
        {"at": 5, "do": "cast", "skill": "blink", "source": "monk"}, {"at": 5, "do": "cast", "skill": "shout", "source": "monk"}]}}})");
    CHECK(ui.shows("blink + smash"));
    CHECK(ui.shows("blink + shout"));
}

}  // namespace
}  // namespace spellbench::testing
