#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace spellbench {

/// The progress and the cancel flag that a job shares with its caller.
struct JobProgress {
    std::atomic<float> done = 0;  ///< From 0 to 1.
    std::atomic<bool> cancelled = false;
};

/// A thread that does one job at a time, of which only the latest matters. Only `wait` and the destructor block.
class Worker {
public:
    /// Applies a job's result, on the thread that calls `collect`.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(JobProgress&)>;
    /// Runs in place of the delivery if the job throws, as it does when memory runs out.
    using Failure = std::function<void(const std::string& reason)>;

    Worker();
    ~Worker();

    /// Cancels the job before it, whose result is then never delivered.
    void start(Job job, Failure on_failure = {});
    void cancel();
    /// Runs the delivery of the latest job, if it has finished.
    void collect();
    /// Blocks until the latest job has finished, and collects it.
    void wait();
    /// Frees something large on the worker's thread, because freeing it takes a while.
    void discard(std::shared_ptr<const void> garbage);

    /// Whether a job has been started and neither collected nor cancelled.
    [[nodiscard]] bool busy() const { return progress_ != nullptr; }
    [[nodiscard]] float done() const { return progress_ ? progress_->done.load() : 1; }

    /// Why jobs that this thread has collected since the last call have failed, whichever their workers.
    static std::vector<std::string> take_failures();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    Job waiting_;
    std::shared_ptr<JobProgress> progress_;
    Delivery delivery_;
    bool finished_ = false, closing_ = false;
    std::vector<std::shared_ptr<const void>> garbage_;
    std::thread thread_;
};

}  // namespace spellbench
