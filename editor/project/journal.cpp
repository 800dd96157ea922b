#include "editor/project/journal.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "editor/project/canonical_files.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/edits.hpp"
#include "editor/project/rename_detection.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

namespace fs = std::filesystem;

namespace {

/// Shares its values with the project, so it is quick to make and safe on another thread.
struct UnsavedAsset {
    AssetKey key;
    std::optional<Asset> edited, stored;
    std::string clash_base;  ///< Empty unless it clashes.
};

std::optional<Asset> copy_of(const Asset* asset) { return asset ? std::optional(*asset) : std::nullopt; }

UnsavedAsset unsaved_asset(const Project& project, const AssetKey& key) {
    const auto clash = project.clashes().find(key);
    return {key, copy_of(find_asset(project.assets(), key)), copy_of(find_asset(project.stored().assets, key)),
            clash == project.clashes().end() ? "" : clash->second};
}

Json journal_entries(const std::vector<UnsavedAsset>& unsaved) {
    Json entries = Json::list();
    for (const auto& [key, edited, stored, clash_base] : unsaved) {
        const std::string base = clash_base.empty() ? version_of(key, stored ? &*stored : nullptr) : clash_base;
        Json& entry = entries.push(Json::object({{"asset", path_text_to_json(key.pointer())}, {"based_on", base}}));
        if (!edited) continue;
        entry.set("folder", path_text_to_json(folder_of_file(edited->file)));
        // As text, so that the journal's own levels do not count toward the limit on nesting.
        entry.set("value", to_text(*edited->value));
    }
    return entries;
}

/// The assets as the edits would leave them. None if the edits would be refused.
std::vector<UnsavedAsset> assets_after(const Project& project, const std::vector<Edit>& edits) {
    if (edits.empty()) return {};
    Assets assets = project.assets();
    Draft draft(assets, project.stored());
    try {
        for (const Edit& edit : edits) std::visit([&](const auto& each) { make_edit(draft, each); }, edit);
    } catch (const EditRefused&) {
        return {};
    }
    std::vector<UnsavedAsset> changed;
    for (const auto& [key, touch] : draft.touched())
        changed.emplace_back(unsaved_asset(project, key)).edited = copy_of(find_asset(assets, key));
    return changed;
}

/// The oldest first, and also those of which only the lock was ever written.
std::vector<fs::path> journals_in(const fs::path& folder, std::string_view prefix) {
    std::set<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (path_text(entry->path().filename()).starts_with(prefix))
            found.insert(fs::path(entry->path()).replace_extension(".json"));
    }
    std::vector<fs::path> journals(found.begin(), found.end());
    std::ranges::sort(journals, {}, [](const fs::path& journal) { return stamp_of(journal).changed; });
    return journals;
}

}  // namespace

RecoveryJournal::Claim::Claim(fs::path journal)
    : file(std::move(journal)), lock(fs::path(file).replace_extension(".lock")) {}

void RecoveryJournal::Claim::delete_file() const {
    // It takes along what an interrupted write has left.
    const PendingFile abandoned(file);
    std::error_code ignored;
    fs::remove(file, ignored);
}

RecoveryJournal::RecoveryJournal(const fs::path& folder, Project& project)
    : project_(project),
      prefix_(hash_text(Hasher{}.add(path_text(project.path())).value())),
      file_(folder / concat(prefix_, '-', unique_token(), ".json")) {}

bool RecoveryJournal::recover(Problems& unreadable) {
    for (const fs::path& journal : journals_in(file_.parent_path(), prefix_)) {
        const bool is_alive = inherited_.emplace_back(journal).lock.is_anothers();
        std::error_code ignored;
        if (!is_alive && !fs::exists(journal, ignored)) continue;
        const auto text = is_alive ? std::nullopt : read_file(journal, path_text(journal), unreadable);
        if (const auto content = text ? read_json(*text, path_text(journal), unreadable) : std::nullopt) {
            recover_from((*content)["assets"], "Recover unsaved work");
            recover_typing((*content)["typing"]);
        } else {
            inherited_.pop_back();
        }
    }
    return project_.is_dirty();
}

void RecoveryJournal::recover_typing(const Json& typing) {
    if (!typing["assets"].items().empty()) return recover_from(typing["assets"], "Recover what was being typed");
    if (typing.is_object())
        unplaced_typing_.push_back({path_text_from_json(typing["pointer"]), path_text_from_json(typing["text"])});
}

void RecoveryJournal::recover_from(const Json& entries, std::string label) {
    UndoStep step{std::move(label)};
    for (const Json& entry : entries.items()) {
        const AssetKey key = address_of(path_text_from_json(entry["asset"])).asset;
        AssetState state;
        if (entry.find("value")) {
            Problems unreadable;
            auto value = read_json(entry["value"].text(), "", unreadable);
            if (!value) continue;
            const auto shared = std::make_shared<const Json>(std::move(*value));
            state = AssetState::of_edited(
                key, project_.stored_.place(key, shared, path_text_from_json(entry["folder"])), &project_.assets());
        }
        const std::string& base = entry["based_on"].text();
        if (base != version_of(key, find_asset(project_.stored_.assets, key))) step.clashes_after[key] = base;
        step.changes.push_back({key, project_.state_of(key), std::move(state)});
    }
    if (step.changes.empty()) return;
    Assets recovered = project_.assets();
    for (const Change& change : step.changes) put_asset(recovered, change.key, change.after.edited);
    step.renamings = detect_renamings(project_.assets(), recovered);
    project_.commit(std::move(step));
}

void RecoveryJournal::set_typing(std::optional<Typing> typing) {
    if (typing || typing_) written_revision_ = 0;
    typing_ = std::move(typing);
}

bool RecoveryJournal::is_behind() const {
    if (!has_work()) return own_ || !inherited_.empty();
    return writing_.valid() || written_revision_ != project_.revision();
}

void RecoveryJournal::update(Clock::time_point now) {
    if (!is_behind()) return;
    if (!has_work()) return discard();
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return;
    wait();
    if (!is_behind() || (written_at_ && now - *written_at_ < interval)) return;
    written_at_ = now;
    start_writing();
}

void RecoveryJournal::start_writing() {
    std::error_code error;
    if (!own_ || !own_->lock.held()) {
        fs::create_directories(file_.parent_path(), error);
        own_.emplace(file_);
        if (!error) error = own_->lock.error();
    }
    if (error) {
        failures_ = {file_failure(file_.parent_path(), "write there", error)};
        return;
    }
    std::vector<UnsavedAsset> unsaved;
    for (const AssetKey& key : project_.unsaved()) unsaved.push_back(unsaved_asset(project_, key));
    Json journal = Json::object({{"project", path_text_to_json(path_text(project_.path()))}});
    std::vector<UnsavedAsset> typed;
    if (typing_) {
        typed = assets_after(project_, typing_->edits);
        journal.set("typing", Json::object({{"pointer", path_text_to_json(typing_->pointer)},
                                            {"text", path_text_to_json(typing_->text)}}));
    }
    written_revision_ = project_.revision();
    writing_ = std::async(std::launch::async, [file = file_, journal = std::move(journal), unsaved = std::move(unsaved),
                                               typed = std::move(typed)]() mutable {
        journal.set("assets", journal_entries(unsaved));
        if (Json* typing = journal.find("typing")) typing->set("assets", journal_entries(typed));
        Problems problems;
        write_file(file, to_text(journal), problems);
        return problems;
    });
}

void RecoveryJournal::wait() {
    if (!writing_.valid()) return;
    failures_ = writing_.get();
    if (failures_.empty()) return delete_inherited();
    written_revision_ = 0;
}

void RecoveryJournal::delete_inherited() {
    for (const Claim& claim : inherited_) claim.delete_file();
    inherited_.clear();
}

void RecoveryJournal::discard() {
    typing_.reset();
    wait();
    delete_inherited();
    if (own_) own_->delete_file();
    own_.reset();
    failures_.clear();
    written_revision_ = project_.revision();
}

}  // namespace spellbench
