#include "editor/app/project_saver.hpp"

#include "editor/app/editor.hpp"
#include "editor/app/typing.hpp"
#include "editor/panels/named.hpp"

namespace spellbench {

ProjectSaver::ProjectSaver(Project& project, const EditorOptions& options, Notices& notices)
    : project_(project), notices_(notices), watcher_(project.path(), options.wake) {
    if (options.state.empty()) return;
    Problems unreadable;
    if (journal_.emplace(options.state / "unsaved", project_).recover(unreadable))
        notices_.tell(std::string(tr("Recovered the edits that were not saved last time. Undo drops them.")));
    if (!unreadable.empty()) notices_.fail(tr("Some edits that were not saved last time cannot be read."), unreadable);
    for (const Typing& typing : journal_->unplaced_typing()) {
        const auto named = named_at(typing.pointer);
        notices_.fail(tr("When the editor last stopped, you were typing this in {0}: {1}",
                         concat(named ? named->id + " › " : "", field_trail(project_.assets(), typing.pointer)),
                         typing.text));
    }
}

ProjectSaver::~ProjectSaver() {
    for (const std::string* shown : {&shown_out_of_reach_, &shown_broken_, &shown_journal_, &shown_clashes_})
        notices_.withdraw(*shown);
}

void ProjectSaver::keep_typing(const std::optional<Requests::Unfinished>& unfinished) {
    if (!unfinished && !typing_) return;
    if (unfinished && typing_ && unfinished->pointer == typing_->pointer && unfinished->text == typing_->text) return;
    typing_.reset();
    if (unfinished) {
        typing_ = {unfinished->pointer, unfinished->text};
        Requests asked;
        if (unfinished->finish) unfinished->finish(asked);
        for (Requests::Request& request : asked.take()) {
            if (auto* transaction = std::get_if<Transaction>(&request)) typing_->edits = std::move(transaction->edits);
        }
    }
    if (journal_) journal_->set_typing(typing_);
}

void ProjectSaver::take_outside_changes() {
    // A reload could put another asset under the cell, or overwrite the text. It waits until that is an edit.
    if (typing_) return;
    const auto listing = watcher_.take_listing();
    if (!listing || !project_.take_outside_changes(*listing)) return;
    stop_typing();
    show_file_problems();
    if (project_.clashes().empty() && project_.file_problems().empty())
        notices_.tell(std::string(tr("Reloaded what was changed outside the editor.")));
}

void ProjectSaver::show_file_problems() {
    const Problems& out_of_reach = project_.stored().listing_problems;
    keep_shown(
        tr("The project's files are out of reach. All that you see is still here, and File › Save as… keeps it."),
        out_of_reach, shown_out_of_reach_);
    keep_shown(tr("Some files cannot be read. Until they are mended, their last content stays and is not saved."),
               out_of_reach.empty() ? project_.file_problems() : Problems(), shown_broken_);
}

void ProjectSaver::keep_up() {
    if (!project_.is_dirty()) notices_.withdraw(std::exchange(shown_clashes_, {}));
    if (!journal_) return;
    journal_->update();
    keep_shown(tr("Unsaved edits cannot be kept safe from a crash, so save often."), journal_->failures(),
               shown_journal_);
}

void ProjectSaver::keep_shown(std::string_view what, const Problems& problems, std::string& shown) {
    std::string text = problems.empty() ? "" : concat(what, '\n', first_errors(problems));
    if (text == shown) return;
    notices_.withdraw(shown);
    shown = std::move(text);
    if (!shown.empty()) notices_.fail(shown);
}

bool ProjectSaver::save() {
    const std::uint64_t revision = project_.revision();
    const Problems problems = project_.save();
    // A save takes in outside changes first.
    if (project_.revision() != revision) stop_typing();
    if (problems.empty()) {
        show_file_problems();
        notices_.tell(std::string(tr("Saved")));
    } else if (project_.clashes().empty()) {
        save_failure_ = problems;
    } else {
        shown_clashes_ = tr("Nothing was saved. Choose which versions to keep, and then save again.");
        notices_.fail(shown_clashes_);
    }
    return problems.empty();
}

void ProjectSaver::abandon_unsaved_work() {
    if (journal_) journal_->discard();
}

}  // namespace spellbench
