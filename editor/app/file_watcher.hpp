#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "editor/project/disk/file_listing.hpp"

namespace spellbench {

/// Looks at a project's files now and then, on a thread of its own.
class FileWatcher {
public:
    FileWatcher(std::filesystem::path project, std::function<void()> wake);

    /// Returns the latest listing, or nothing if it has not changed. The first listing counts too, because they may
    /// have changed since the project was read.
    std::optional<FileListing> take_listing();

private:
    std::mutex mutex_;
    std::optional<FileListing> news_;
    std::jthread thread_;
};

}  // namespace spellbench
