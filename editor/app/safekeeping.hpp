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
class Safekeeping {
public:
    /// Takes in what an earlier editor left unsaved.
    Safekeeping(Project& project, const EditorOptions& options, Notices& notices);
    ~Safekeeping();
    Safekeeping(const Safekeeping&) = delete;
    Safekeeping& operator=(const Safekeeping&) = delete;

    void take_outside_changes();
    /// After the panels have drawn, with what one of them is being typed in.
    void keep_typing(const std::optional<Requests::Unfinished>& unfinished);
    /// After each frame's edits, and again soon while `is_behind`.
    void keep_up();
    [[nodiscard]] bool is_behind() const { return journal_ && journal_->is_behind(); }

    /// Whether it worked.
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
    std::optional<Journal> journal_;
    std::optional<Typing> typing_;
    FileWatcher watcher_;
    Problems save_failure_;
    std::string shown_out_of_reach_, shown_broken_, shown_journal_, shown_clashes_;
};

}  // namespace spellbench
