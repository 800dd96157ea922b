#include "tests/editor/analysis/ranked_kit.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/analysis/breakpoints.hpp"
#include "editor/analysis/causes.hpp"
#include "editor/analysis/why/why.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"
#include "tests/editor/analysis/analysing.hpp"

namespace spellbench::testing {
namespace {

const AnalysedRun& kit_run() {
    static const auto shown = analysed(request_for(ranked_kit));
    return *shown;
}

WhyLine kit_tree(std::string_view what, std::optional<Time> time = {}) {
    const Run& run = kit_run().run;
    return explain(focus_on(what, run, time), {time.value_or(run.end())}, kit_run()).value();
}

void check_says(const WhyLine& tree, std::initializer_list<const char*> parts) {
    for (const char* part : parts) CHECK_THAT(tree_text(tree), Catch::Matchers::ContainsSubstring(part));
}

/// Of the first line that starts so.
std::string pointer_of(const WhyLine& line, std::string_view start) {
    if (line.text.starts_with(start)) return line.pointer;
    for (const WhyLine& child : line.children) {
        if (std::string found = pointer_of(child, start); !found.empty()) return found;
    }
    return {};
}

/// `0.5-2h 2-3.5`, where `h` marks a hatched segment.
std::string hero_segments(LaneKind kind, Time until) {
    std::string text;
    for (const BarSegment& segment : kit_run().lanes.actors[1].find(LaneKey{kind})->rows.front().segments) {
        if (segment.start < until)
            join_onto(text, " ", concat(segment.start, '-', segment.end, segment.paused ? "h" : ""));
    }
    return text;
}

TEST_CASE("Why gives an item's share of a rank, a value, an attribute and a converted part", "[kit]") {
    const WhyLine tree = kit_tree("kind=damage");
    check_says(tree, {"orc takes 90 physical damage", "90  amount of volley (physical) = 120 - 120 × 0.25",
                      "120  before conversion = (70 + 30) × (1 + 20 ÷ 100)", "70  value.flat = 65 + 5",
                      "65  rank 2 of 40/65/95", "2  rank of volley = 1 + 1",
                      "30  hero.attack, for this action = 20 + 10", "20  percent from ring (hero)",
                      "0.25  share converted to fire by ring", "add from ring (hero) does not count"});
    CHECK(pointer_of(tree, "value.flat") == "/skills/volley/values/flat");
    CHECK(pointer_of(tree, "percent from ring") == "/effects/ring/skill_modifiers/2");
    CHECK(pointer_of(tree, "share converted") == "/effects/ring/converts/0");
    check_says(kit_tree("hero.attack"), {"only for other actions: add from ring"});
    check_says(kit_tree("kind=launch skill=bolt"), {"2  projectiles of bolt = 1 + 1"});
}

TEST_CASE("Why explains data, a partial tick, and a modifier that a tick read again", "[kit]") {
    const WhyLine tree = kit_tree("damage effect=rot", 5.9_n);
    check_says(tree, {"= 15 × 0.5 ÷ 1", "15  data.dose = 30 ÷ 2", "0.5  time since the last tick"});
    CHECK(pointer_of(tree, "data.dose") == "/effects/rot/data/dose");
    check_says(kit_tree("orc.speed", 4), {"add from rot (hero) = -2 × 1.5"});
}

TEST_CASE("Why names a passive's new rank, a talent that adds an effect, a time rate and a linger", "[kit]") {
    const auto shown = analysed(request_for(R"({"format": 1, "tags": {"cold": ""},
      "attributes": {"health": {"default": 100}, "armor": {}},
      "effects": {
        "hide": {"duration_policy": "infinite", "modifiers": [{"attribute": "armor", "magnitude": [10, 20]}],
                 "skill_modifiers": [{"skill": "jab", "effects": ["chill"]}]},
        "chill": {"duration_policy": "has_duration", "duration": 4, "tags": ["cold"]},
        "mire": {"duration_policy": "has_duration", "duration": 1},
        "warmth": {"duration_policy": "infinite", "time_rates": [{"tags": ["cold"], "rate": 2}]}},
      "skills": {"jab": {"level": 1, "passive": ["hide"],
                         "hits": [{"area": {"radius": 3}, "zone": {"duration": 1, "inside": ["mire"], "linger": 3}}]}},
      "scenarios": {"s": {"duration": 9, "actors": [{"id": "hero", "skills": ["jab"]}, {"id": "orc"}], "script": [
        {"at": 0, "do": "cast", "skill": "jab", "source": "hero"},
        {"at": 2, "do": "apply", "effect": "warmth", "target": "orc"},
        {"at": 2, "do": "grant_skill", "skill": "jab", "level": 2, "target": "hero"}]}}})"));
    const auto tree = [&](std::string_view what) {
        return explain(focus_on(what, shown->run), {shown->run.end()}, *shown).value();
    };
    check_says(tree("hero.armor"), {"rank 2 of 10/20", "hide on hero changes its rank"});
    check_says(tree("applied effect=chill"), {"added to the hit by hide (hero)"});
    check_says(tree("extended effect=chill"), {"2  rate at which warmth makes it run out", "applies warmth"});
    check_says(tree("extended effect=mire"), {"3  time that it lingers"});
}

TEST_CASE("Why explains shields, their rates, and what an exclusive effect ends", "[kit]") {
    check_says(kit_tree("applied effect=ward"), {"40  shield = 30 + 10", "2  duration in turns"});
    CHECK(pointer_of(kit_tree("damage target=hero"), "absorbed by each point") == "/effects/ward/shield/rate");
    check_says(kit_tree("removed effect=ward"), {"fury on hero takes its place among the effects with the tag stance"});
}

TEST_CASE("Why explains holds, recasts, replacements, shared cooldowns and a cost at the end", "[kit]") {
    check_says(kit_tree("kind=cast"), {"hero starts to hold volley", "3  longest hold", "1.5  shared cooldown bows"});
    check_says(kit_tree("kind=release"), {"3  cooldown  [rank 2 of 4/3/2]"});
    check_says(kit_tree("kind=cast skill=follow_up"), {"A recast window of volley is open"});
    check_says(kit_tree("kind=refused"), {"0.5  seconds until the shared cooldown bows is over"});
    const WhyLine replaced = kit_tree("hero.bolt", 10.5_n);
    check_says(replaced, {"cannot cast blast", "fury replaces bolt with blast", "2  turns until blast is ready"});
    CHECK(pointer_of(replaced, "fury replaces") == "/effects/fury/replaces_skills");
    check_says(kit_tree("kind=interrupted"), {"60  cost in mana", "50  hero.mana, which is not enough"});
}

TEST_CASE("an event gives each time on its own clock", "[kit]") {
    CHECK(kit_tree("extended effect=rot").text == "rot on orc is extended by 1 s, and now ends at 6 s");
    CHECK(kit_tree("extended effect=ward").text == "ward on hero is extended by 1 turn");
    CHECK(kit_tree("extended skill=volley").text ==
          "The cast of volley by hero is delayed by 0.5 s, and now ends at 3.5 s");
    CHECK(kit_tree("cooldown skill=volley").text == "The cooldown of volley of hero has yet to start");
    CHECK(kit_tree("cooldown skill=blast").text == "blast of hero recharges for 2 turns");
    CHECK(kit_tree("kind=recast").text == "hero may recast volley as follow_up ×2 within 2 s");
    CHECK(kit_tree("kind=turn").text == "The turn of hero in round 1 ends");
}

TEST_CASE("lanes show a hold, a pending cooldown, a recast window and a shared cooldown", "[kit]") {
    CHECK(hero_segments(LaneKind::Casts, 4) == "0.5-2h 2-3.5");
    CHECK(hero_segments(LaneKind::Cooldowns, 9) == "0.5-5.5h 5.5-8.5");
    CHECK(hero_segments(LaneKind::Recasts, 9) == "3.5-4 4-5.5");
    CHECK(hero_segments(LaneKind::SharedCooldowns, 9) == "0.5-2 6.5-7.5");
    const Event extended = kit_run().run.event(kit_tree("extended effect=rot").event).value();
    CHECK(kit_run().lanes.place_of(extended).value().lane.kind == LaneKind::Effect);
}

TEST_CASE("every line of the script leads to its event, and that event back to the line", "[kit]") {
    const Run& run = kit_run().run;
    for (std::size_t line = 0; line < run.database().scenarios[run.scenario()].script.size(); ++line) {
        INFO("line " << line + 1);
        const Event outcome = run.event(outcome_of_line(line, run)).value();
        const std::vector<Event> causes = causes_of(outcome, run, 10);
        CHECK(script_line_of(causes.empty() ? outcome : causes.back(), run) == line);
    }
}

TEST_CASE("a breakpoint stops at the end of a recast window", "[kit]") {
    Breakpoint breakpoint{"recast present=false"};
    JobProgress progress;
    find_hits(breakpoint, kit_run().run, progress, EventId::None);
    REQUIRE(breakpoint.hits.size() == 1);
    CHECK(breakpoint.hits.front().time == 5.5_n);
}

}  // namespace
}  // namespace spellbench::testing
