#pragma once

#include <functional>
#include <string>

#include "editor/analysis/balance/job_context.hpp"
#include "editor/panels/context.hpp"

namespace spellbench::balance {

/// Keeps an answer up to date with its question and with the project, on a thread of its own.
class BackgroundQuery {
public:
    using Work = std::function<Worker::Delivery(const Assets&, const JobContext&)>;

    /// Starts `work` unless `question`, which is all that it depends on, and the project are as they were.
    void run_if_changed(const Project& project, const std::string& question, Work work);
    /// Keeps the answer through the next edit. Use it only if that edit cannot change the answer.
    void ignore_next_edit() { ++revision_; }
    void collect() { worker_.collect(); }
    [[nodiscard]] bool busy() const { return worker_.busy(); }

    /// A row that shows the progress, or why there is no answer. True, with nothing drawn, once there is one.
    bool draw_until_answered();

private:
    std::uint64_t revision_ = 0;
    std::string asked_, trouble_;
    bool cancelled_ = false;
    Worker worker_;
};

}  // namespace spellbench::balance
