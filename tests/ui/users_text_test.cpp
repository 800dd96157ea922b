#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/project.hpp"
#include "runtime/core/json_writer.hpp"
#include "tests/editor/cli/shell.hpp"
#include "tests/ui/harness/test_projects.hpp"
#include "tests/ui/visual/small_game.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string awkward = R"(%s##"毒'{0})";

/// A game with `text` wherever the format takes any text, and with Chinese ids.
std::string game_that_says(const std::string& text) {
    std::string bundle = R"json({
      "format": 1, "name": @, "notes": @, "life": "生命",
      "attributes": {"生命": {"name": @, "notes": @, "default": 100}},
      "tags": {"状态.中毒": @},
      "damage_types": {"火": {"stages": [{"name": @, "when": "chance(0.9)", "amount": "amount * 2"}]}},
      "effects": {"毒药": {"name": @, "notes": @, "duration_policy": "has_duration", "duration": 3, "period": 1,
                          "granted_tags": ["状态.中毒"], "damage": {"amount": 8, "type": "火"}}},
      "skills": {"刺": {"name": @, "notes": @, "animation": @, "duration": 1,
                       "hits": [{"at": 0.5, "cue": @, "effects": ["毒药"]}]}},
      "actors": {"贼": {"name": @, "team": @, "skills": ["刺"]}},
      "scenarios": {"决斗": {"name": @, "duration": 5, "actors": [{"id": "甲", "from": "贼"}, {"id": "乙"}],
        "script": [{"at": 0, "do": "cast", "skill": "刺", "source": "甲", "target": "乙"},
                   {"at": 2, "do": "cue", "cue": @, "source": "甲"}],
        "expect": [{"value": "乙.生命", "max": 100, "notes": @}]}}})json";
    const std::string quoted = to_text(Json(text));
    for (auto at = bundle.find('@'); at != std::string::npos; at = bundle.find('@', at + quoted.size()))
        bundle.replace(at, 1, quoted);
    return bundle;
}

const std::string& text_at(EditorDriver& ui, std::string_view pointer) {
    return ui.editor().project()->find(pointer)->text();
}

}  // namespace

TEST_CASE("a user's text shows as typed in every panel, menu, tooltip and dialog", "[ui][text]") {
    SmallGame game("effects/毒药", game_that_says(awkward));
    EditorDriver& ui = game.ui;
    const auto shows_it_in = [&](std::string_view place) {
        INFO(place);
        CHECK_THAT(ui.text_in(place), ContainsSubstring(awkward));
    };
    CHECK_THAT(ui.editor().title(), ContainsSubstring(awkward));
    CHECK(ui.text_in("tab:/effects/毒药") == "毒药");
    for (const std::string_view place :
         {"asset:/effects/毒药", "/effects/毒药/name", "/effects/毒药/notes", "panel:timeline"})
        shows_it_in(place);
    for (const std::string_view panel : {"checks", "events"}) {
        ui.click(concat("tab:", panel));
        if (panel == "events") ui.fill("event filter", "cue");
        shows_it_in(concat("panel:", panel));
    }

    ui.click("1.5: 乙 takes 16 damage from 毒药");
    shows_it_in("panel:why");

    ui.click("tab:state");
    ui.click("state of");
    shows_it_in("pick:甲");
    ui.press(ImGuiKey_Escape);

    ui.click("tab:breakpoints");
    ui.fill("new breakpoint", awkward);
    shows_it_in("breakpoint:" + awkward);

    ui.press(ImGuiMod_Ctrl | ImGuiKey_P);
    shows_it_in("pick:/effects/毒药");
    ui.press(ImGuiKey_Escape);

    for (const auto& [command, panel] : {std::pair{"Effect table", "effect_table"},
                                         {"Skill table", "skill_table"},
                                         {"Actor table", "actor_table"},
                                         {"Tag tree", "tag_tree"},
                                         {"Batch", "batch"}}) {
        go_to(ui, command);
        shows_it_in(concat("panel:", panel));
    }

    ui.click("asset:/effects/毒药");
    ui.fill("/effects/毒药/name", "");
    go_to(ui, "Saved against unsaved");
    shows_it_in("panel:diff");
    ui.press(ImGuiMod_Ctrl | ImGuiKey_Q);
    shows_it_in("dialog");
}

TEST_CASE("a text of several lines is whole in its box and in tooltips, and cut short in a row", "[ui][text]") {
    SmallGame game("effects/毒药", game_that_says("first %s\nsecond ##"));
    EditorDriver& ui = game.ui;
    CHECK(ui.text_in("/effects/毒药/notes") == "first %s second ##");
    CHECK(ui.text_in("asset:/effects/毒药") == "毒药 first %s…");
    ui.click("/effects/毒药/name");
    ui.press(ImGuiMod_Ctrl | ImGuiKey_End);
    ui.type("!");
    CHECK(text_at(ui, "/effects/毒药/name") == "first %s\nsecond ##!");

    ui.click("asset:/actors/贼");
    const auto marks_before = std::ranges::count(ui.text(), '#');
    ui.hover(ui.find("script:1").at());
    CHECK(std::ranges::count(ui.text(), '#') == marks_before + 2);

    while (ui.has("close:/actors/贼") || ui.has("close:/effects/毒药")) ui.press(ImGuiMod_Ctrl | ImGuiKey_W);
    CHECK_THAT(ui.text_in("panel:inspector"), ContainsSubstring("first %s second ## Pick an asset"));
}

TEST_CASE("emoji survive editing around them, cutting, pasting, typing and saving", "[ui][text]") {
    const std::string pointer = GENERATE("/effects/毒药/name", "/effects/毒药/notes");
    SmallGame game("effects/毒药", game_that_says("a🔥b🧊c"));
    EditorDriver& ui = game.ui;
    ui.click(pointer);
    ui.press(ImGuiKey_End);
    for (const ImGuiKey key : {ImGuiKey_Backspace, ImGuiKey_LeftArrow, ImGuiKey_Backspace}) ui.press(key);
    ui.type("毒");
    CHECK(text_at(ui, pointer) == "a🔥毒🧊");

    for (const ImGuiKeyChord key : {ImGuiKey_A, ImGuiKey_X, ImGuiKey_V, ImGuiKey_V}) ui.press(ImGuiMod_Ctrl | key);
    ui.type("𠮷!");
    CHECK(text_at(ui, pointer) == "a🔥毒🧊a🔥毒🧊𠮷!");

    ui.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK_THAT(text_of_file(ui.editor().project()->path()), ContainsSubstring(R"("a🔥毒🧊a🔥毒🧊𠮷!")"));
}

TEST_CASE("emoji are typed into a table's cell, from its first character on", "[ui][text]") {
    SmallGame game("effect_table", game_that_says("a"));
    game.ui.click("cell:毒药:/name");
    game.ui.type("🔥b🧊");
    game.ui.press(ImGuiKey_Enter);
    CHECK(text_at(game.ui, "/effects/毒药/name") == "🔥b🧊");
}

TEST_CASE("bytes that are not UTF-8 reach neither an asset nor a file", "[ui][text]") {
    const std::string broken = "a\xFF-\xED\xA0\x80-\xC3", mended = "a\uFFFD-\uFFFD-\uFFFD";
    CHECK(json_of(to_text(Json(broken))).text() == mended);
    SmallGame game("effect_table", game_that_says("a"));
    game.ui.click("cell:毒药:/name");
    game.ui.paste(broken);
    CHECK(text_at(game.ui, "/effects/毒药/name") == mended);
}

TEST_CASE("a user's text comes back the same from every export", "[text]") {
    const std::string text = awkward + "\n<a>&, =1 🔥";
    const ScratchFolder scratch;
    const auto path = [&](std::string_view name) { return path_text(scratch / name); };
    const auto succeeds = [](const std::vector<std::string>& arguments) {
        const Printed printed = spellbench_with(arguments);
        INFO(printed.err << printed.out);
        REQUIRE(printed.status == 0);
    };
    put_file(scratch / "game.json", game_that_says(text));
    succeeds({"export", path("game.json"), "--scenarios", "--notes", "-o", path("bundle.json")});
    const Json original = json_of(text_of_file(scratch / "bundle.json"));
    CHECK(original["effects"]["毒药"]["notes"].text() == text);

    const std::string format = GENERATE("xlsx", "csv", "darkgod");
    const std::string sheets = path(format == "xlsx" ? "sheets.xlsx" : "sheets");
    succeeds({"export", path("game.json"), "--as", format, "-o", sheets});
    succeeds({"import", format == "darkgod" ? format : "table", sheets, "-o", path("back")});
    Problems problems;
    const Project back = Project::open(scratch / "back", problems).value();
    CHECK(back.assets()[AssetKind::Skill].begin()->second.value->find("name")->text() == text);
    if (format == "darkgod") return;
    for (const std::string_view pointer :
         {"/effects/毒药/notes", "/skills/刺/hits/0/cue", "/actors/贼/team", "/tags/状态.中毒"})
        CHECK(back.find(pointer)->text() == text);
}

}  // namespace spellbench::testing
