#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

#include "spellbench/content.hpp"

namespace spellbench {

inline constexpr std::string_view settings_file = "spellbench.json";

/// Tells that a file has changed, without reading it.
struct FileStamp {
    std::uintmax_t size = 0;
    /// In the system's own units. Where it can tell, a change of permissions counts too.
    std::int64_t changed = 0;
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

FileStamp stamp_of(const std::filesystem::path& file);

struct FileListing {
    /// By the name that problems use: `effects/poison.json`.
    std::map<std::string, FileStamp> files;
    /// Folders that could not be listed.
    Problems problems;
    /// What looks meant to hold assets but is not read: a misspelt folder or extension, or a link to nothing.
    Problems strays;
};

/// Whether two lists would be printed alike.
bool say_the_same(const Problems& a, const Problems& b);

/// The files of the project folder or bundle at `path`, as they are now. Names that start with a dot are passed over.
/// Safe on any thread.
FileListing list_files(const std::filesystem::path& path);

/// Whether the name ends in `.json`, in any case.
bool is_json_name(std::string_view name);
/// Whether a project folder would hold an asset under that name: `effects/poison.json`.
bool is_asset_file(std::string_view name);

}  // namespace spellbench
