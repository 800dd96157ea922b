#include <algorithm>

#include "runtime/content/definitions.hpp"
#include "tests/benchmarks/runtime/verify.hpp"
#include "tests/benchmarks/runtime/workloads.hpp"

// Five seconds of objects in a square crowd, frame by frame. The argument is the square's side, in actors.
namespace spellbench {
namespace {

constexpr int field_frames = 5 * workloads::frames_per_second;
/// Projectiles sweep, and zones look, twenty times a second.
constexpr double looks_per_object = 5 * 20;

World play_field(benchmark::State& state, const World& start) {
    World world = start;
    // A copy builds its index of positions at its first search, which is no part of a sweep.
    Problems problems;
    const std::string first(start.actor(start.actors().front()).value().name);
    const Query search =
        compile_query(*start.database(), ScenarioId::None, "count_near('" + first + "', 'others', 1)", problems)
            .value();
    while (state.KeepRunning()) {
        state.PauseTiming();
        world = start;
        verify(state, !world.read(search).fault);
        state.ResumeTiming();
        for (int frame = 0; frame < field_frames; ++frame) workloads::advance_one_frame(world, frame);
    }
    return world;
}

std::ptrdiff_t count_changed(const World& start, const World& world, std::string_view name) {
    const AttributeId attribute = definitions_of(*world.database()).attribute(name);
    return std::ranges::count_if(
        world.actors(), [&](ActorId actor) { return world.value(actor, attribute) != start.value(actor, attribute); });
}

/// "each" is one sweep. From a side of 50 the crowd covers the whole flight, so a larger one should add nothing.
void projectiles_through_crowd(benchmark::State& state) {
    World start = workloads::make_field(static_cast<int>(state.range()), false);
    for (int volley = 0; volley < 10; ++volley) workloads::cast_in_field(start, "volley", 45 + volley, 50);
    const World world = play_field(state, start);
    verify(state, start.objects().size() == 160 && count_changed(start, world, "health") > 500);
    report_time_for_each(state, 160 * looks_per_object);
}

/// One zone for 25 actors. "each" is one look that the rules call for; the busy figure includes the walking.
void zones_in_crowd(benchmark::State& state, bool walking) {
    const auto side = static_cast<int>(state.range());
    const World empty = workloads::make_field(side, walking);
    World start = empty;
    for (int x = 6; x < side * 2; x += 10) {
        for (int z = 6; z < side * 2; z += 10) workloads::cast_in_field(start, "mire", x, z);
    }
    const World world = play_field(state, start);
    const std::ptrdiff_t zones = std::ssize(world.objects());
    verify(state, zones == side * side / 25 && count_changed(empty, world, "speed") >= zones);
    verify(state, (world.last_event() > start.last_event()) == walking);
    report_time_for_each(state, static_cast<double>(zones) * looks_per_object);
}

BENCHMARK(projectiles_through_crowd)->Arg(50)->Arg(300)->Unit(benchmark::kMillisecond);
// It takes next to no time, so a timed run would copy the field tens of thousands of times.
BENCHMARK_CAPTURE(zones_in_crowd, still, false)->Arg(100)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(zones_in_crowd, busy, true)->Arg(30)->Arg(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spellbench
