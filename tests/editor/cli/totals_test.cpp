#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

struct OneBundle {
    explicit OneBundle(std::string_view text) { put_file(scratch / "game.json", text); }

    [[nodiscard]] Printed breakdown() const {
        return spellbench_with({"batch", path, "fight", "--breakdown", "--runs", "2"});
    }

    /// The mean that the breakdown prints for the figure.
    [[nodiscard]] std::string mean_of(const std::string& figure) const {
        std::istringstream words(breakdown().out);
        for (std::string word, mean; words >> word;) {
            if (word == figure && words >> mean) return mean;
        }
        return "none";
    }

    ScratchFolder scratch;
    std::string path = path_text(scratch / "game.json");
};

TEST_CASE("a breakdown's skills add up to its total, with what their hooks deal", "[batch]") {
    const OneBundle game(R"({"format": 1, "attributes": {"health": {"default": 100}},
        "effects": {"arc": {"on_apply": [{"do": "damage", "amount": 7}]}},
        "skills": {"zap": {"hits": [{"damage": {"amount": 1}, "effects": ["arc"]}]}},
        "scenarios": {"fight": {"duration": 1, "actors": [{"id": "mage", "skills": ["zap"]}, {"id": "orc"}], "script": [
            {"do": "cast", "skill": "zap", "source": "mage", "target": "orc"},
            {"do": "damage", "amount": 20, "target": "orc"}]}}})");
    CHECK(game.mean_of("damage:total") == "28");
    CHECK(game.mean_of("damage_skill:zap") == "8");
    CHECK(game.mean_of("damage_skill:-") == "20");
}

TEST_CASE("a breakdown counts an actor under the entry that spawned it, whatever its suffix", "[batch]") {
    const OneBundle game(R"({"format": 1, "attributes": {"health": {"default": 100}},
        "effects": {"bite": {"damage": {"amount": 1}}, "other": {"on_apply": [{"do": "spawn", "actor": {"id": "imp_2"}}]}},
        "scenarios": {"fight": {"duration": 2,
            "script": [{"every": 1, "do": "spawn", "actor": {"id": "imp", "effects": ["bite"]}}]}}})");
    CHECK(game.mean_of("damage_by:imp") == "3");
    CHECK(game.mean_of("damage_by:imp_2") == "none");
}

TEST_CASE("a breakdown that passes the bound of a number is refused, not cut short", "[batch]") {
    const OneBundle game(R"({"format": 1, "attributes": {"health": {"default": 5e12}},
        "effects": {"e": {"duration_policy": "infinite", "period": 1, "damage": {"amount": 1e12}, "heal": {"amount": 1e12}}},
        "scenarios": {"fight": {"duration": 30, "actors": [{"id": "orc", "effects": ["e"]}]}}})");
    const Printed printed = game.breakdown();
    CHECK(printed.status != 0);
    CHECK_THAT(printed.err, ContainsSubstring("'damage:total' adds up to over 9000000000000"));
}

TEST_CASE("no rename changes a roll, and renaming back leaves no former id", "[rename]") {
    const OneBundle game(R"json({"format": 1, "attributes": {"health": {"default": 1e6}},
        "damage_types": {"fire": {"stages": [{"name": "luck", "amount": "amount * random(1, 9)"}]}},
        "effects": {"burn": {"damage": {"amount": "random(1, 9)", "type": "fire"}}},
        "skills": {"bolt": {"hits": [{"damage": {"amount": "random(1, 9)"}, "effects": ["burn"]}]}},
        "scenarios": {"s": {"duration": 9, "actors": [{"id": "mage", "skills": ["bolt"]}, {"id": "orc"}], "script": [
            {"every": 1, "do": "cast", "skill": "bolt", "source": "mage", "target": "orc"},
            {"do": "damage", "amount": "random(1, 9)", "target": "orc"}]}}})json");
    const auto health_after = [&](const std::string& scenario) {
        return spellbench_with({"run", game.path, scenario, "--json"})
            .json()["actors"]["orc"]["attributes"]["health"]
            .text();
    };
    const std::string before = health_after("s");
    REQUIRE(!before.empty());
    const std::vector<std::array<std::string, 3>> renames{{"damage_type", "fire", "flame"},
                                                          {"effect", "burn", "sear"},
                                                          {"skill", "bolt", "dart"},
                                                          {"scenario", "s", "t"}};
    for (const auto& [kind, id, new_id] : renames)
        REQUIRE(spellbench_with({"rename", game.path, kind, id, new_id}).status == 0);
    CHECK(health_after("t") == before);
    for (const auto& [kind, id, new_id] : renames)
        REQUIRE(spellbench_with({"rename", game.path, kind, new_id, id}).status == 0);
    CHECK_THAT(text_of_file(game.scratch / "game.json"), !ContainsSubstring("former_ids"));
}

TEST_CASE("fmt never writes a number that six places would distort as another", "[fmt]") {
    const OneBundle game(R"({"format": 1, "effects": {"e": {"chance": 1e-07}}, "actors": {"a": {"facing": 1e-07}}})");
    CHECK(spellbench_with({"check", game.path}).status == 2);
    spellbench_with({"fmt", game.path});
    const Json saved = json_of(text_of_file(game.scratch / "game.json"));
    CHECK(saved["effects"]["e"]["chance"].text() == "1e-07");
    CHECK(saved["actors"]["a"]["facing"].text() == "1e-07");
}

}  // namespace
}  // namespace spellbench::testing
