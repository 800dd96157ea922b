#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "editor/playback/worker.hpp"

namespace spellbench::balance {

// A question is many runs deep on many threads, so these two are thrown to whoever asked it.
struct Cancelled {};
struct Unanswerable {
    std::string reason;
};

/// The threads that a job may use, and its range of the progress bar.
struct JobContext {
    JobProgress& progress;
    std::size_t jobs = 0;  ///< 0: as many as there are cores.
    float from = 0, to = 1;

    /// For one of `count` equal steps.
    [[nodiscard]] JobContext part(std::size_t index, std::size_t count) const;
    /// Advances the bar to `share` of this range. It never moves back.
    void reach(double share) const;
    void throw_if_cancelled() const {
        if (progress.cancelled) throw Cancelled{};
    }
};

/// Calls `work` for short ranges that together cover 0 up to `count`, in any order and on any thread.
void spread(std::size_t count, const JobContext& job, const std::function<void(std::size_t, std::size_t)>& work);

}  // namespace spellbench::balance
