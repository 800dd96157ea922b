#include "editor/analysis/comparison.hpp"
#include "editor/analysis/sentences.hpp"
#include "editor/analysis/totals.hpp"
#include "editor/analysis/tracks.hpp"
#include "editor/playback/seeker.hpp"
#include "runtime/core/text.hpp"
#include "tests/editor/analysis/analysing.hpp"

namespace spellbench::testing {
namespace {

std::vector<std::string> paths_of(const AnalysedRun& shown, const TrackChoices& choices) {
    std::vector<std::string> paths;
    for (const Track& track : arrange_tracks(shown, choices)) paths.push_back(track.path(shown.run.database()));
    return paths;
}

/// The stacks that the lanes show on an actor at the end of an instant, negative while paused, by effect.
std::map<std::uint32_t, int> stacks_in_lanes(const ActorLanes& actor, Time time) {
    std::map<std::uint32_t, int> stacks;
    for (const Lane& lane : actor.lanes) {
        for (const LaneRow& row : lane.rows) {
            for (const BarSegment& segment : row.segments) {
                if (lane.key.kind != LaneKind::Effect || segment.start > time || segment.end <= time) continue;
                stacks[lane.key.item] += static_cast<int>(segment.count) * (segment.paused ? -1 : 1);
            }
        }
    }
    return stacks;
}

void require_lanes_to_match_the_state(const AnalysedRun& shown, const World& world) {
    for (const ActorId id : world.actors()) {
        const ActorLanes& actor = *shown.lanes.find(id);
        INFO(actor.name << " at " << world.now());
        std::map<std::uint32_t, int> stacks;
        for (const InstanceView& instance : world.instances(id)) {
            stacks[index_of(instance.effect)] += static_cast<int>(instance.stacks) * (instance.paused ? -1 : 1);
        }
        REQUIRE(stacks_in_lanes(actor, world.now()) == stacks);
        for (const Lane& lane : actor.lanes) {
            if (lane.key.kind != LaneKind::Attribute) continue;
            const AttributeSample& sample = *lane.series.at({world.now()});
            REQUIRE(sample.current == world.value(id, static_cast<AttributeId>(lane.key.item)));
            REQUIRE(sample.base == world.base(id, static_cast<AttributeId>(lane.key.item)));
        }
    }
}

TEST_CASE("an instance is one bar, with its stacks, its pause, its ticks and its end") {
    const auto shown = analysed(request_for(paused_poison()));
    const ActorLanes& orc = shown->lanes.actors[2];
    const Lane& lane = *orc.find(LaneKey{LaneKind::Effect, 0});
    REQUIRE(lane.rows.size() == 1);
    REQUIRE(lane.rows[0].bars.size() == 1);
    const Bar& bar = lane.rows[0].bars[0];
    CHECK(bar.end == 9.5_n);
    CHECK(bar.skipped_ticks == 2);
    CHECK(bar.damage == 144);
    CHECK(lane_summary(orc, lane) == "7 ticks · 144");

    std::string segments;
    for (const BarSegment& segment : lane.rows[0].segments)
        segments += concat(segment.start, segment.paused ? "p" : "x", segment.count, ' ');
    CHECK(segments == "0x1 1.5x2 2.5x3 3.5x3 4.2p3 6.2x3 ");
    CHECK(totals_within(shown->lanes, 2, 4).damage == 16 + 24 + 24);
}

TEST_CASE("at any time, the lanes show the values and instances that the World has") {
    for (const SandboxRequest& request : every_scenario()) {
        INFO(request.database->scenarios[request.scenario].id);
        const auto shown = analysed(request);
        Seeker seeker(shown->run);
        for (int part = 0; part <= 8; ++part)
            require_lanes_to_match_the_state(*shown, seeker.state_at({shown->run.end() * part / 8}));
        for (const Event& event : shown->run.kept()) {
            if (sentence_for(event, shown->run.names()).empty()) FAIL("no sentence for " << word_for(event.kind));
        }
    }
}

TEST_CASE("lanes that begin after dropped events take on what was under way") {
    const auto shown = analysed(request_for(long_fight, {.event_bytes = 10'000 * RunBudget::bytes_an_event}));
    REQUIRE(shown->run.dropped_before() > 0);
    require_lanes_to_match_the_state(*shown, Seeker(shown->run).state_at({shown->run.kept().front().time}));
}

TEST_CASE("tracks are filtered, folded and pinned by name") {
    const auto shown = analysed(request_for(paused_poison()));
    using Paths = std::vector<std::string>;
    CHECK(paths_of(*shown, {.filter = "POIS"}) == Paths{"orc", "orc/effects/poison"});
    CHECK(paths_of(*shown, {.fold_actors = true, .flipped = {"rogue"}}) == Paths{"rogue", "rogue/points", "orc"});
    CHECK(paths_of(*shown, {.fold_actors = true, .pinned = {"orc/attributes/health"}}) ==
          Paths{"orc/attributes/health", "rogue", "orc"});
}

TEST_CASE("a crowd starts folded, and so do the many instances of one effect") {
    const auto shown = analysed(request_for(R"({"format": 1, "effects": {"mark": {"duration_policy": "infinite"}},
        "scenarios": {"s": {"duration": 50, "actors": [{"id": "rat", "count": 100}],
                            "script": [{"every": 1, "do": "apply", "effect": "mark", "target": "rat_7"}]}}})"));
    CHECK(paths_of(*shown, {}).size() == 100);
    CHECK(paths_of(*shown, {.filter = "mark"}).size() == 1 + 4);
    CHECK(paths_of(*shown, {.filter = "mark", .flipped = {"rat_7/effects/mark"}}).size() == 1 + 51);
}

TEST_CASE("two runs are compared in words") {
    const auto keep = analysed(request_for(paused_poison("keep")));
    CHECK(compare(*keep, *keep).differences.empty());
    CHECK(compare(*keep, *analysed(request_for(paused_poison("restart")))).differences ==
          std::vector<std::string>{"The same totals, but events differ from 7 s on"});
    CHECK(compare(*keep, *analysed(request_for(paused_poison("freeze")))).differences ==
          std::vector<std::string>{
              "Damage from poison to orc: 144 → 192 (+33.3%)", "Ticks of poison on orc: 7 → 9 (+28.6%)",
              "poison on orc last ends at: 9.5 s → 11.5 s", "orc.health at the end: 856 → 808 (-5.6%)"});
}

}  // namespace
TEST_CASE("each of a repeated summon is compared with the summon of the same turn", "[lanes]") {
    const auto run_with = [](std::string_view first_line) {
        return analysed(request_for(concat(R"({"format": 1, "attributes": {"health": {"default": 10}},
          "effects": {"bond": {"duration_policy": "has_duration", "duration": 2, "on_expire": [{"do": "despawn"}]}},
          "scenarios": {"s": {"duration": 20, "actors": [{"id": "druid"}], "script": [)",
                                           first_line, R"(
            {"every": 5, "until": 10, "do": "spawn", "actor": {"id": "wolf", "effects": ["bond"]}}]}}})")));
    };
    // A bystander shifts every later actor's id.
    const auto ghost = run_with(""), shown = run_with(R"({"do": "spawn", "actor": {"id": "crow"}},)");
    const Definitions& database = shown->run.database();
    const LaneKey bond{LaneKind::Effect, static_cast<std::uint32_t>(database.effect("bond"))};
    std::vector<Time> starts;
    for (const ActorLanes& actor : shown->lanes.actors) {
        if (actor.name == "wolf") starts.push_back(same_lane_in(*ghost, actor, bond, database)->rows[0].bars[0].start);
    }
    CHECK(starts == std::vector<Time>{0, 5, 10});
}

TEST_CASE("a total past the largest number is marked, and later stretches stay exact", "[lanes]") {
    Tally tally;
    for (int second = 0; second < 5; ++second) tally.add(second, 8'000'000'000'000);
    tally.add(5, 7);
    CHECK(sum_text(tally.total().amount) == "≥ 9000000000000");
    CHECK(sum_text(tally.within(2, 2).amount) == "8000000000000");
    CHECK(sum_text(tally.within(5, 5).amount) == "7");
}

}  // namespace spellbench::testing
