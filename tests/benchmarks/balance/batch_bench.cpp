#include <benchmark/benchmark.h>

#include "editor/analysis/balance/batch.hpp"
#include "runtime/content/compile.hpp"
#include "tests/editor/balance/long_fight.hpp"

namespace spellbench {
namespace {

/// 10,000 fights of about 90 blows, with their summaries.
void long_fights(benchmark::State& state) {
    Problems problems;
    const auto database = compile_bundle(testing::long_fight, "long_fight", problems);
    const balance::BatchRequest request{.database = database,
                                        .scenario = database->scenario("fight"),
                                        .runs = 10'000,
                                        .breakdown = state.range(1) != 0};
    JobProgress progress;
    while (state.KeepRunning()) {
        const balance::Batch batch = run_batch(request, {progress, static_cast<std::size_t>(state.range(0))});
        for (const std::string& name : batch.names()) benchmark::DoNotOptimize(summarise(batch.sample(name)));
        state.counters["bytes_kept_a_run"] = static_cast<double>(batch.columns.size() * sizeof(Number));
    }
}

BENCHMARK(long_fights)
    ->ArgNames({"jobs", "breakdown"})
    ->ArgsProduct({{1, 2}, {0, 1}})
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spellbench
