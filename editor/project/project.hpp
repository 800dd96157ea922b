#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "editor/project/history.hpp"
#include "editor/project/stored_project.hpp"
#include "editor/project/transaction.hpp"

namespace spellbench {

/// An open project folder or bundle: its content, every change made to it, and its files.
class Project {
public:
    /// `path` is a project folder, its `spellbench.json` or a bundle. Nothing, with the reasons in `problems`, if it
    /// is none of these. Files that cannot be read are listed by `file_problems`, and the rest opens.
    static std::optional<Project> open(const std::filesystem::path& path, Problems& problems);
    /// Writes `content` as a new project and opens it: a bundle if `path` ends in `.json`, otherwise a folder, which
    /// may exist but holds no project yet.
    static std::optional<Project> create(const std::filesystem::path& path, const Assets& content, Problems& problems);

    /// Absolute.
    [[nodiscard]] const std::filesystem::path& path() const { return stored_.path; }
    [[nodiscard]] bool is_bundle() const { return stored_.is_bundle; }

    // Content.
    /// As edited, with the fields that are hidden for now.
    [[nodiscard]] const Assets& assets() const { return edited_; }
    /// The same with all that they inherit through `based_on`, as panels show it. Valid until the next change.
    [[nodiscard]] const Assets& shown_assets() const;
    /// Without the fields that edits have hidden. This is what is compiled and saved; a copy is safe on any thread.
    [[nodiscard]] const Assets& effective_assets() const { return effective_; }
    /// The value at a pointer into the bundle form, or null. It stays valid until the next change.
    [[nodiscard]] const Json* find(std::string_view pointer) const { return find_value(edited_, pointer); }
    /// Rises with every change of content or of `file_problems`.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Below its kind's folder: `bosses/act_1`. Empty at the top, and in a bundle.
    [[nodiscard]] std::string folder_of(const AssetKey& asset) const;
    /// Why some files could not be read. Those are never written to.
    [[nodiscard]] const Problems& file_problems() const { return stored_.problems; }

    // Changing.
    /// Makes all its edits, or none and says why.
    [[nodiscard]] std::optional<std::string> apply(const Transaction& transaction);
    void end_gesture() { history_.end_gesture(); }
    /// The step that would be undone or redone, or null if there is none.
    [[nodiscard]] const UndoStep* next_undo() const { return history_.next_undo(); }
    [[nodiscard]] const UndoStep* next_redo() const { return history_.next_redo(); }
    [[nodiscard]] const std::string* undo_label() const { return next_undo() ? &next_undo()->label : nullptr; }
    [[nodiscard]] const std::string* redo_label() const { return next_redo() ? &next_redo()->label : nullptr; }
    /// Each returns the assets that it changed. Neither takes back what another program has changed.
    std::vector<AssetKey> undo();
    std::vector<AssetKey> redo();
    /// Every change of name so far, by an edit, an undo, a redo or another program. It only grows.
    [[nodiscard]] const std::vector<Renaming>& renamings() const { return renamings_; }

    // Files.
    [[nodiscard]] const StoredProject& stored() const { return stored_; }
    /// What differs from the files, deleted assets included.
    [[nodiscard]] const std::set<AssetKey>& unsaved() const { return unsaved_; }
    [[nodiscard]] bool is_dirty() const { return !unsaved_.empty(); }
    /// Writes the files that changed: all of them, or none and says why. It looks for outside changes first, and
    /// refuses while there are clashes.
    [[nodiscard]] Problems save();
    /// Loads what other programs have changed, except where that clashes with unsaved edits. It is no undo step.
    /// Returns true if anything was found. To keep a large project's listing off this thread, pass
    /// `list_files(path())`.
    bool take_outside_changes();
    bool take_outside_changes(const FileListing& listing);
    /// A clash ends by itself when the file goes back to the version that the edits were made to.
    [[nodiscard]] const Clashes& clashes() const { return clashes_; }
    enum class Keep : bool { Mine, Theirs };
    /// Taking theirs is an undo step; keeping mine lets the next save overwrite theirs.
    void resolve_clashes(const std::vector<AssetKey>& assets, Keep keep);

private:
    friend class RecoveryJournal;

    explicit Project(StoredProject stored);
    std::vector<AssetKey> restore(const UndoStep& step, AssetState Change::* side);
    std::vector<AssetKey> take_step(const UndoStep& step);
    void replace_clashes(const Clashes& ended, const Clashes& raised);
    [[nodiscard]] AssetState state_of(const AssetKey& key) const;
    [[nodiscard]] std::vector<FileChange> planned_changes() const;
    void keep_links(std::vector<FileChange>& changes, Problems& problems) const;
    void note_saved(std::vector<FileChange> changes);
    void review_hidden_overrides(UndoStep& step) const;
    void commit(UndoStep step);
    void put(const AssetKey& key, const AssetState& state);
    void update_unsaved(const AssetKey& key);

    StoredProject stored_;
    /// Lets a save give back the very bytes of a file whose edits were all undone.
    StoredProject as_opened_;
    Assets edited_, effective_;
    mutable std::optional<Assets> shown_;
    mutable std::uint64_t shown_revision_ = 0;
    History history_;
    std::vector<Renaming> renamings_;
    std::size_t renamings_saved_ = 0;  ///< How many of them the files had at the last save.
    std::set<AssetKey> unsaved_;
    Clashes clashes_;
    /// Clashes that ended because the file came to equal the edits, as another branch's may. The user has not saved
    /// those, so the clash is taken up again when the file next changes.
    Clashes dormant_clashes_;
    std::uint64_t revision_ = 1;
};

}  // namespace spellbench
