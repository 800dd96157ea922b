#include "editor/analysis/balance/job_context.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace spellbench::balance {

JobContext JobContext::part(std::size_t index, std::size_t count) const {
    const auto at = [&](std::size_t step) {
        return from + (to - from) * static_cast<float>(std::min(step, count)) / static_cast<float>(count);
    };
    return {progress, jobs, at(index), at(index + 1)};
}

void JobContext::reach(double share) const {
    const float wanted = from + (to - from) * static_cast<float>(share);
    for (float done = progress.done; done < wanted && !progress.done.compare_exchange_weak(done, wanted);) {
    }
}

void spread(std::size_t count, const JobContext& job, const std::function<void(std::size_t, std::size_t)>& work) {
    constexpr std::size_t chunks_a_thread = 32, longest_chunk = 256;
    const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
    const std::size_t threads = job.jobs == 0 ? cores : std::min(job.jobs, cores);
    const std::size_t length = std::clamp<std::size_t>(count / (threads * chunks_a_thread), 1, longest_chunk);
    std::atomic<std::size_t> finished = 0;
    tbb::task_arena(static_cast<int>(threads)).execute([&] {
        tbb::parallel_for(
            tbb::blocked_range<std::size_t>(0, count, length),
            [&](const tbb::blocked_range<std::size_t>& range) {
                job.throw_if_cancelled();
                work(range.begin(), range.end());
                job.reach(static_cast<double>(finished += range.size()) / static_cast<double>(count));
            },
            tbb::simple_partitioner());
    });
}

}  // namespace spellbench::balance
