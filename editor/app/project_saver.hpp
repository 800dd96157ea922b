#pragma once

#include <optional>
#include <utility>

#include "editor/app/file_watcher.hpp"
#include "editor/app/notices.hpp"
#include "editor/panels/requests.hpp"
#include "editor/project/journal.hpp"

namespace spellbench {

struct EditorOptions;

/// Keeps an open project in step with the disk, by saves, reloads and the journal, and tells the user how that goes.
class ProjectSaver {
public:
    /// Recovers the edits that an earlier editor left unsaved.
    ProjectSaver(Project& project, const EditorOptions& options, Notices& notices);
    ~ProjectSaver();
    ProjectSaver(const ProjectSaver&) = delete;
    ProjectSaver& operator=(const ProjectSaver&) = delete;

    void take_outside_changes();
    /// Call it after the panels have drawn, with any unfinished text, to keep that in the journal.
    void keep_typing(const std::optional<Requests::Unfinished>& unfinished);
    /// Updates the journal. Call it after each frame's edits, and again soon while `is_behind`.
    void keep_up();
    [[nodiscard]] bool is_behind() const { return journal_ && journal_->is_behind(); }

    /// Returns false if the save failed.
    bool save();
    /// Why the latest save failed, until the user has been asked what to do about it.
    [[nodiscard]] const Problems& save_failure() const { return save_failure_; }
    void report_save_failure(Problems problems) { save_failure_ = std::move(problems); }
    /// The user leaves without saving, so there is nothing to recover later.
    void abandon_unsaved_work();

private:
    /// Shows the problems once, and takes them away when they are gone. `shown` is what was last shown.
    void keep_shown(std::string_view what, const Problems& problems, std::string& shown);
    void show_file_problems();

    Project& project_;
    Notices& notices_;
    std::optional<RecoveryJournal> journal_;
    std::optional<Typing> typing_;
    FileWatcher watcher_;
    Problems save_failure_;
    std::string shown_out_of_reach_, shown_broken_, shown_journal_, shown_clashes_;
};

}  // namespace spellbench
