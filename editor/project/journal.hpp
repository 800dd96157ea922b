#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <future>
#include <list>
#include <optional>

#include "editor/project/disk/file_lock.hpp"
#include "editor/project/project.hpp"
#include "editor/project/typing.hpp"

namespace spellbench {

/// Keeps a project's unsaved edits in a file of their own, so that a crash or a kill loses next to nothing.
class RecoveryJournal {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds interval{1};

    /// `folder` is the user's own, outside the project, which must outlive this and stay where it is.
    RecoveryJournal(const std::filesystem::path& folder, Project& project);

    /// Recovers the unsaved edits of editors that have exited, as one undo step each. Those to assets that have
    /// changed since become clashes. Returns true if there were any.
    bool recover(Problems& unreadable);
    /// What `recover` found being typed but could not make an edit of.
    [[nodiscard]] const std::vector<Typing>& unplaced_typing() const { return unplaced_typing_; }
    /// Also journals this unfinished text, until it is replaced.
    void set_typing(std::optional<Typing> typing);
    /// Call it every frame, and again within `interval` while `is_behind`. It writes on another thread, at most once
    /// in an interval, and tries again if that fails.
    void update(Clock::time_point now = Clock::now());
    /// Blocks until the write under way, if there is one, has ended.
    void wait();
    [[nodiscard]] bool is_behind() const;
    /// Why the latest write failed, if it did.
    [[nodiscard]] const Problems& failures() const { return failures_; }
    /// Forgets the unsaved edits: they are saved, or the user has chosen to close without them.
    void discard();

private:
    /// A journal's file, and the lock that tells other editors on the project that its owner is alive.
    struct Claim {
        explicit Claim(std::filesystem::path journal);
        void delete_file() const;
        std::filesystem::path file;
        FileLock lock;
    };

    void start_writing();
    [[nodiscard]] bool has_work() const { return project_.is_dirty() || typing_; }
    void recover_from(const Json& entries, std::string label);
    void recover_typing(const Json& typing);
    void delete_inherited();

    Project& project_;
    std::string prefix_;
    std::filesystem::path file_;
    std::optional<Claim> own_;
    /// Of the editors whose edits were recovered. They go only once this one's holds those edits.
    std::list<Claim> inherited_;
    std::optional<Typing> typing_;
    std::vector<Typing> unplaced_typing_;
    std::uint64_t written_revision_ = 0;
    std::optional<Clock::time_point> written_at_;
    Problems failures_;
    /// Last, so that the write ends before the lock does.
    std::future<Problems> writing_;
};

}  // namespace spellbench
