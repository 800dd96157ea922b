#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/analysis/totals.hpp"
#include "editor/analysis/why/why.hpp"
#include "runtime/core/text.hpp"
#include "tests/editor/analysis/analysing.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

/// A mage casts `it` at an orc 5 ahead. An imp stands 2 beside the orc, and a bat 7 beyond the imp.
std::shared_ptr<const AnalysedRun> cast_in_field(std::string_view hit, std::string_view more_lines = "") {
    return analysed(request_for(concat(R"({"format": 1, "attributes": {"health": {"default": 100}},
      "effects": {"vanish": {"duration_policy": "infinite", "untargetable": "all"},
                  "root": {"duration_policy": "infinite", "blocks_movement": true}},
      "actors": {"wolf": {"rotation": [{"skill": "bite"}]}},
      "skills": {"bite": {"cooldown": 1, "hits": [{"damage": {"amount": 3}}]}, "it": {"hits": [)",
                                       hit, R"(]}},
      "scenarios": {"s": {"duration": 10, "actors": [{"id": "mage", "skills": ["it"]},
          {"id": "orc", "team": "foes", "position": [0, 0, 5]}, {"id": "imp", "team": "foes", "position": [2, 0, 5]},
          {"id": "bat", "team": "foes", "position": [9, 0, 5]}],
        "script": [{"at": 1, "do": "cast", "skill": "it", "source": "mage", "target": "orc"})",
                                       more_lines, "]}}}")));
}

std::string why_in_field(const AnalysedRun& shown, std::string_view what) {
    return tree_text(explain(focus_on(what, shown.run), {}, shown).value());
}

const Lane& lane_of_mage(const AnalysedRun& shown, LaneKind kind) {
    const Lane* lane = shown.lanes.actors.at(1).find(LaneKey{kind});
    REQUIRE(lane != nullptr);
    return *lane;
}

constexpr std::string_view bolt = R"({"projectile": {"speed": 10, "range": 10, "radius": 0.5, "pierce": -1}})";

}  // namespace

TEST_CASE("a flight is a bar under its caster that bears its hits, and outlasts the caster", "[objects]") {
    const auto shown = cast_in_field(bolt, R"(, {"at": 1.2, "do": "despawn", "target": "mage"})");
    const LaneRow& row = lane_of_mage(*shown, LaneKind::Flights).rows.at(0);
    REQUIRE(row.bars.size() == 1);
    CHECK(row.bars[0].start == 1);
    CHECK(row.bars[0].end == 2);
    REQUIRE(row.marks.size() == 1);
    CHECK(row.marks[0].time == 1.45_n);
}

TEST_CASE("hits with travel that overlap in time get rows of their own, one bar for all targets", "[objects]") {
    const auto shown = cast_in_field(R"({"targets": "enemies", "travel": 1, "repeat": 3, "every": 0.6})");
    const Lane& lane = lane_of_mage(*shown, LaneKind::Flights);
    REQUIRE(lane.rows.size() == 2);
    REQUIRE(lane.rows[0].bars.size() == 2);
    CHECK(lane.rows[0].bars[1].start == 2.2_n);
    CHECK(lane.rows[1].bars.at(0).start == 1.6_n);
    CHECK(lane.rows[1].bars.at(0).end == 2.6_n);
    CHECK(lane.rows[1].marks.size() == 3);
}

TEST_CASE("a summon is a bar under its summoner for as long as it lives", "[objects]") {
    const auto shown = cast_in_field(R"({"on_hit": [{"do": "summon", "from": "wolf", "duration": 5.5}]})",
                                     R"(, {"at": 2.5, "do": "damage", "amount": 500, "source": "orc", "target": "wolf"},
                                          {"at": 4, "do": "revive", "value": 10, "source": "mage", "target": "wolf"})");
    const Lane& lane = lane_of_mage(*shown, LaneKind::Summons);
    const std::vector<Bar>& bars = lane.rows.at(0).bars;
    REQUIRE(bars.size() == 2);
    CHECK((bars[0].start == 1 && bars[0].end == 2.5_n));
    CHECK((bars[1].start == 4 && bars[1].end == 6.5_n));
    CHECK(lane_summary(shown->lanes.actors[1], lane) == "deals 15");
    const ActorLanes& wolf = shown->lanes.actors.back();
    CHECK((!wolf.is_dead_at(2) && wolf.is_dead_at(3) && !wolf.is_dead_at(4)));
}

TEST_CASE("a corpse is dead from the start, and has not died", "[objects]") {
    const auto shown = cast_in_field(R"({"on_hit": [{"do": "summon", "from": "wolf", "dead": true}]})");
    CHECK(shown->lanes.actors.back().is_dead_at(1));
    CHECK_FALSE(shown->lanes.actors.back().died);
    CHECK(lane_of_mage(*shown, LaneKind::Summons).rows.at(0).bars.empty());
}

TEST_CASE("a hit command, which has no skill, is told of by its source", "[objects]") {
    const auto shown =
        cast_in_field("{}", R"(, {"do": "hit", "source": "imp", "target": "mage", "hit": {"travel": 0.5}})");
    CHECK_THAT(why_in_field(*shown, "kind=hit"),
               ContainsSubstring("A hit of imp lands on mage") && ContainsSubstring("imp launches a hit"));
}

TEST_CASE("Why gives the least by which a projectile missed each actor over its whole flight", "[objects]") {
    const auto shown = cast_in_field(bolt);
    for (const std::string_view event : {"kind=launch", "kind=object", "kind=object_end"}) {
        CHECK_THAT(why_in_field(*shown, event),
                   ContainsSubstring("Hit 1 of it lands on orc") && ContainsSubstring("imp is missed by 1.5\n") &&
                       ContainsSubstring("bat is missed by 8.5\n") && ContainsSubstring("its range is spent") &&
                       !ContainsSubstring("orc is missed"));
    }
}

TEST_CASE("Why says whom an area picked and why it passed over the others", "[objects]") {
    const auto shown =
        cast_in_field(R"({"targets": "enemies", "area": {"radius": 3, "centre": "target"}, "max_targets": 1})");
    CHECK_THAT(why_in_field(*shown, "kind=hit"),
               ContainsSubstring("orc is picked") &&
                   ContainsSubstring("imp is passed over: the limit of 1 is reached") &&
                   ContainsSubstring("bat is outside the area, 9 from its centre"));
}

TEST_CASE("Why says who was beside a strip, and who was not dead", "[objects]") {
    const auto strip =
        cast_in_field(R"({"area": {"radius": 50, "width": 1, "centre": {"near": "caster", "turn": 180}}})");
    CHECK_THAT(why_in_field(*strip, "kind=launch"), ContainsSubstring("orc is near enough, but not the way"));
    const auto raising = cast_in_field(R"({"targets": "enemies", "dead": true})");
    CHECK_THAT(why_in_field(*raising, "kind=launch"), ContainsSubstring("orc is passed over: it is alive"));
}

TEST_CASE("Why gives a projectile's speed and range", "[objects]") {
    const auto shown = cast_in_field(R"({"projectile": {"speed": "level * 7", "range": 31}})");
    CHECK_THAT(why_in_field(*shown, "kind=object"), ContainsSubstring("7  speed") && ContainsSubstring("31  range"));
}

TEST_CASE("Why tells a bounce jump by jump", "[objects]") {
    const auto shown = cast_in_field(R"({"bounce": {"jumps": 5, "range": 4, "delay": 0.2}})");
    CHECK_THAT(why_in_field(*shown, "kind=object_end"),
               ContainsSubstring("imp is picked, at a distance of 2") && ContainsSubstring("Jump 2") &&
                   ContainsSubstring("orc is passed over: it was hit already") &&
                   ContainsSubstring("bat is too far to jump to, at a distance of 7"));
}

TEST_CASE("Why says what made an actor enter or leave a zone", "[objects]") {
    const auto shown =
        cast_in_field(R"({"area": {"radius": 3, "centre": "target"}, "zone": {"duration": 5, "every": 1}})",
                      R"(, {"at": 2.5, "do": "place", "target": "imp", "position": [4, 0, 5]},
                                          {"at": 2.5, "do": "place", "target": "bat", "position": [1, 0, 5]},
                                          {"at": 3.5, "do": "damage", "amount": 500, "source": "mage", "target": "bat"})");
    CHECK_THAT(why_in_field(*shown, "kind=enter target=bat"),
               ContainsSubstring("bat is inside the area, 1 from its centre"));
    CHECK_THAT(why_in_field(*shown, "kind=leave target=imp"),
               ContainsSubstring("imp is outside the area, 4 from its centre"));
    CHECK_THAT(why_in_field(*shown, "kind=leave target=bat"), ContainsSubstring("bat is dead"));
    CHECK_THAT(why_in_field(*shown, "kind=leave target=orc"), ContainsSubstring("The zone of it ends: expired"));
}

TEST_CASE("Why names the effect that hides a target or holds a mover", "[objects]") {
    const auto shown =
        cast_in_field(R"({"travel": 1})", R"(, {"at": 1.5, "do": "apply", "effect": "vanish", "target": "orc"},
        {"at": 3, "do": "cast", "skill": "it", "source": "mage", "target": "orc"},
        {"at": 4, "do": "apply", "effect": "root", "target": "imp"},
        {"at": 5, "do": "move", "source": "imp", "target": "imp", "motion": {"wait": 1}})");
    CHECK_THAT(why_in_field(*shown, "kind=launch"), ContainsSubstring("orc is passed over: it is untargetable"));
    CHECK_THAT(why_in_field(*shown, "kind=refused source=mage"), ContainsSubstring("vanish makes orc untargetable"));
    CHECK_THAT(why_in_field(*shown, "kind=refused source=imp"), ContainsSubstring("root keeps imp from moving"));
}

}  // namespace spellbench::testing
