// What the first release stored opens whole in every later one. Never write these files again: change the reader.
#include <catch2/generators/catch_generators.hpp>
#include <iomanip>
#include <sstream>

#include "editor/playback/sources/part_player.hpp"
#include "editor/playback/worker.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/text.hpp"
#include "tests/editor/cli/shell.hpp"

namespace spellbench::testing {
namespace {

std::filesystem::path released(std::string_view name) { return source_folder() / "tests/released/format1" / name; }

/// A copy, so that no fault in a command can change the original.
struct ReleasedCopy {
    explicit ReleasedCopy(std::string_view name) : path(path_text(scratch / name)) {
        std::filesystem::copy(released(name), scratch / name, std::filesystem::copy_options::recursive);
    }

    ScratchFolder scratch;
    std::string path;
};

/// In the form of the `.after.txt` files.
std::string actors_in(const World& world) {
    const Definitions& database = definitions_of(*world.database());
    std::ostringstream text;
    text << std::fixed << std::setprecision(3);
    const auto real = [](Number number) { return static_cast<double>(number.millionths()) / 1e6; };
    for (const ActorId id : world.actors()) {
        const ActorView actor = world.actor(id).value();
        text << actor.name << ' ' << real(world.value(id, database.life).value_or(0)) << " at "
             << real(actor.position.x) << ' ' << real(actor.position.z);
        for (const InstanceView& instance : world.instances(id)) {
            text << ' ' << database.effects[instance.effect].id << '*' << instance.stacks;
        }
        text << '\n';
    }
    return text.str();
}

struct ReplayedRecording {
    explicit ReplayedRecording(std::string_view name) {
        std::string problem;
        const auto recording = Recording::read(text_of_file(released(name)), problem);
        REQUIRE(problem.empty());
        CHECK_FALSE(recording->is_cut_off());
        REQUIRE(recording->parts().size() == 1);
        part = recording->parts().front();
        auto replayer = InputReplayer::open(part, problem);
        REQUIRE(problem.empty());
        player.emplace(std::move(replayer), RunSource::Recording);
        JobProgress progress;
        player->play(part->frame_count(), progress);
    }

    std::shared_ptr<RecordedPart> part;
    std::optional<PartPlayer> player;
};

TEST_CASE("the first release's project and bundles open with no problem, and their checks pass", "[released]") {
    const std::string name = GENERATE("arena_folder", "arena.json", "dungeon.json", "kits.json", "river.json");
    const ReleasedCopy project(name);
    const Printed checked = spellbench_with({"check", project.path});
    const Printed tested = spellbench_with({"test", project.path, "--json"});
    INFO(name << '\n' << checked.out << checked.err << tested.out << tested.err);
    CHECK(checked.out == "0 errors, 0 warnings\n");
    CHECK(tested.status == 0);
    CHECK(tested.json()["passed"] != Json(0));
    CHECK(tested.json()["failed"] == Json(0));
}

TEST_CASE("the first release's saves restore, and go on as they did then", "[released]") {
    const auto [name, seconds] =
        GENERATE(table<std::string, int>({{"arena", 20}, {"dungeon", 2}, {"kits", 20}, {"river", 20}}));
    INFO(name);
    Problems problems;
    const auto database = compile_bundle(text_of_file(released(name + ".json")), {}, problems);
    REQUIRE(errors_among(problems).empty());
    World world(database, 1);
    REQUIRE(world.restore(text_of_file(released(name + ".save"))).value_or("").empty());
    CHECK(world.now() == 2.35_n);

    World saved_again(database, 1);
    REQUIRE(saved_again.restore(world.save()).value_or("").empty());
    for (World* each : {&world, &saved_again}) {
        each->advance(seconds);
        CHECK(actors_in(*each) == text_of_file(released(name + ".after.txt")));
    }
}

TEST_CASE("the first release's recording replays to its end, as the game saw it up to the respawn", "[released]") {
    const ReplayedRecording replayed("arena.sbrec");
    const auto& part = replayed.part;
    const PartPlayer& player = *replayed.player;
    const linking::Checkpoint last = linking::decode_frame(part->frame(part->frame_count() - 1)).value().end;
    CHECK(player.run().end() == last.time);
    // The game spawned everyone again at 9.850197 s, and they no longer repeat the first battle's dice.
    CHECK(player.agreement().agreed > 9.850197_n);
    CHECK(player.agreement().diverged == 10.250205_n);
    CHECK(player.agreement().has_earlier_rules);
    const auto& events = player.run().kept();
    const auto death = std::ranges::find(events, EventKind::Death, &Event::kind);
    REQUIRE(death != events.end());
    CHECK(death->time == 6.850125_n);
    CHECK(field_of(*death, EventField::Target, player.run().names()) == FieldValue(std::string_view("ogre")));
}

TEST_CASE("a recording that no mended rule touches matches the first release's hash", "[released]") {
    const ReplayedRecording replayed("boss_fight.sbrec");
    CHECK_FALSE(replayed.player->agreement().diverged);
    CHECK(replayed.player->agreement().hashed == 5);
}

TEST_CASE("a recording of a rule that has been mended plays to its end, and tells where it parts", "[released]") {
    // A tick more shows in the next frame's count of events. Another amount shows only in the next hash.
    const auto [name, from, to] =
        GENERATE(table<std::string, Time, Time>({{"last_tick.sbrec", 2.9_n, 3}, {"thirds.sbrec", 0, 5}}));
    const ReplayedRecording replayed(name);
    CHECK(replayed.player->run().end() == 5);
    CHECK(replayed.player->agreement().agreed == from);
    CHECK(replayed.player->agreement().diverged == to);
    CHECK(replayed.player->agreement().has_earlier_rules);
}

TEST_CASE("the first release's workbook imports into its project with no change", "[released]") {
    const ReleasedCopy project("kits.json"), workbook("kits.xlsx");
    const Printed imported = spellbench_with({"import", "table", workbook.path, "-o", project.path});
    INFO(imported.out << imported.err);
    CHECK(imported.status == 0);
    CHECK(spellbench_with({"diff", path_text(released("kits.json")), project.path, "--runs", "1"}).status == 0);
}

TEST_CASE("the first release's workbook imports into a new project whole", "[released]") {
    const ReleasedCopy workbook("kits.xlsx");
    const std::string fresh = path_text(workbook.scratch / "fresh");
    const Printed imported = spellbench_with({"import", "table", workbook.path, "-o", fresh});
    const Printed compared = spellbench_with({"diff", path_text(released("kits.json")), fresh, "--runs", "1"});
    INFO(imported.out << imported.err << compared.out << compared.err);
    CHECK(imported.status == 0);
    CHECK(compared.status == 0);
}

}  // namespace
}  // namespace spellbench::testing
