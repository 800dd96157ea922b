#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "editor/project/asset_key.hpp"
#include "editor/project/disk/file_changes.hpp"
#include "editor/project/disk/file_listing.hpp"

namespace spellbench {

struct StoredFile {
    FileStamp stamp;
    std::shared_ptr<const std::string> text;  ///< Null if it could not be read.
    /// The latest content that could be parsed; null for a bundle, which is split into its assets.
    std::shared_ptr<const Json> value;
    Problems problems;
};

/// A project as its files had it when they were last read or written.
struct StoredProject {
    std::filesystem::path path;
    bool is_bundle = false;
    std::map<std::string, StoredFile> files;
    Assets assets;
    Problems problems;
    /// Those that are there, but whose content is not all in `assets`.
    std::set<std::string> broken_files;
    /// Why the project's files could not be listed. They are among `problems` too.
    Problems listing_problems;
    /// See `FileListing`. They are among `problems` too.
    Problems strays;

    /// The folder that file names start from.
    [[nodiscard]] std::filesystem::path root() const { return is_bundle ? path.parent_path() : path; }
    /// The bundle's own name, or `spellbench.json`.
    [[nodiscard]] std::string main_file() const;
    /// Why writing the file would lose something that this version could not read, if it would.
    [[nodiscard]] std::optional<std::string> why_untouchable(const std::string& file) const;
    /// A problem if `file` is, or would be read as, one of this or another project's own.
    [[nodiscard]] std::optional<Problem> refuse_as_output(const std::filesystem::path& file) const;
    /// An asset with the file and pointer that it has in this project when it stands in `folder`.
    [[nodiscard]] Asset place(const AssetKey& key, std::shared_ptr<const Json> value, std::string_view folder) const;
    /// Whether `refresh` would find nothing to do.
    [[nodiscard]] bool is_current(const FileListing& listing) const;
    /// Reads the files whose stamps are new, never in the middle of a save. One that has become unreadable keeps its
    /// last content. Returns true if anything changed.
    bool refresh();
    /// Null if there is no such file, or it could not be read.
    [[nodiscard]] const std::string* text_of(const std::string& file) const;
    /// Changes the files, unless one of them is no longer as it was read. This object stays as it is.
    bool write(const std::vector<FileChange>& changes, Problems& failures) const;
};

/// Below its kind's folder: `bosses/act_1`. Empty at the top, and in a bundle.
std::string_view folder_of_file(std::string_view file);

/// Where a project folder keeps an asset: `effects/bosses/enrage.json`. `key` has a kind.
std::string file_of_key(const AssetKey& key, std::string_view folder);

/// The asset that a file of a project folder holds.
AssetKey key_of_file(std::string_view file);

/// Reads the same as `Project::open`, for read-only use.
std::optional<StoredProject> read_project(const std::filesystem::path& path, Problems& problems);

}  // namespace spellbench
