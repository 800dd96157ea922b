#include <algorithm>

#include "spellbench/events.hpp"
#include "tests/benchmarks/runtime/verify.hpp"
#include "tests/benchmarks/runtime/workloads.hpp"

namespace spellbench {
namespace {

constexpr int brawl_frames = 5 * workloads::frames_per_second;

/// Five seconds of it, frame by frame. "each" is the time for one cast, with all that surrounds and follows it.
void brawl(benchmark::State& state) {
    const World start = workloads::make_brawl(static_cast<int>(state.range()));
    World recorded = start;
    EventLog log;
    recorded.record_to(&log);
    std::ptrdiff_t casts = 0;
    for (int frame = 0; frame < brawl_frames; ++frame, log.clear()) {
        workloads::advance_one_frame(recorded, frame);
        casts += std::ranges::count(log.events, EventKind::Cast, &Event::kind);
    }

    World world = start;
    while (state.KeepRunning()) {
        state.PauseTiming();
        world = start;
        state.ResumeTiming();
        for (int frame = 0; frame < brawl_frames; ++frame) workloads::advance_one_frame(world, frame);
    }
    verify(state, casts > state.range() * 5 && world.fault_count() == 0 && world.hash() == recorded.hash());
    report_time_for_each(state, static_cast<double>(casts));
}

/// Into a World that is there already, as rollback does.
void copy_of_brawl(benchmark::State& state) {
    World world = workloads::make_brawl(static_cast<int>(state.range()));
    world.advance(5);
    World copy = workloads::make_brawl(0);
    while (state.KeepRunning()) {
        copy = world;
        benchmark::DoNotOptimize(copy);
    }
    verify(state, copy.hash() == world.hash());
    report_time_for_each(state, 1);
}

BENCHMARK(brawl)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(copy_of_brawl)->Arg(1000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace spellbench
