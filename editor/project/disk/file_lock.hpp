#pragma once

#include <chrono>
#include <filesystem>

namespace spellbench {

/// A lock on a file name. It is released when this object is destroyed or its process ends.
class FileLock {
public:
    /// Long enough for another program's save, and short enough to block the window for.
    static constexpr std::chrono::milliseconds usual_timeout{1000};

    /// Makes the file if need be, and waits that long for whoever holds it.
    explicit FileLock(std::filesystem::path file, std::chrono::milliseconds timeout = {});
    /// Deletes the file if the claim was held.
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    [[nodiscard]] bool held() const { return !error_; }
    [[nodiscard]] bool is_anothers() const { return error_ == std::errc::device_or_resource_busy; }
    /// Why the lock could not be taken.
    [[nodiscard]] const std::error_code& error() const { return error_; }

private:
    std::filesystem::path file_;
    int handle_ = -1;
    std::error_code error_;
};

}  // namespace spellbench
