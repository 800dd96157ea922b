#include "editor/app/file_watcher.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <utility>

namespace spellbench {

FileWatcher::FileWatcher(std::filesystem::path project, std::function<void()> wake)
    : thread_([this, project = std::move(project), wake = std::move(wake)](const std::stop_token& stop) {
          using Clock = std::chrono::steady_clock;
          constexpr std::chrono::milliseconds shortest_rest{500};
          // A large project is listed less often, so that watching takes about a hundredth of a core.
          constexpr int rest_per_work = 100;
          std::condition_variable_any stopping;
          std::optional<FileListing> known;
          while (!stop.stop_requested()) {
              const auto start = Clock::now();
              FileListing listing = list_files(project);
              const bool is_news =
                  !known || known->files != listing.files || !say_the_same(known->strays, listing.strays);
              if (is_news) known = listing;
              std::unique_lock lock(mutex_);
              if (is_news) {
                  news_ = std::move(listing);
                  wake();
              }
              const auto rest = std::max<Clock::duration>(shortest_rest, (Clock::now() - start) * rest_per_work);
              stopping.wait_for(lock, stop, std::min<Clock::duration>(rest, std::chrono::seconds(10)),
                                [] { return false; });
          }
      }) {}

std::optional<FileListing> FileWatcher::take_listing() {
    const std::lock_guard lock(mutex_);
    return std::exchange(news_, std::nullopt);
}

}  // namespace spellbench
