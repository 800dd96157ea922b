#include "editor/project/disk/stray_files.hpp"

#include <array>
#include <fstream>
#include <span>

#include "editor/project/disk/file_listing.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/assets/assets.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

namespace fs = std::filesystem;

namespace {

/// The word that `name` is or is a typing mistake for. A longer name that holds one, such as `old_skills`, is neither.
std::string word_meant(std::string_view name, std::span<const std::string_view> words) {
    NearestName nearest(name);
    for (const std::string_view word : words) {
        if (name.size() <= word.size() + 1) nearest.consider(word);
    }
    return nearest.best();
}

std::optional<std::string> why_dead_link(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_symlink(file, ignored) || fs::exists(file, ignored)) return std::nullopt;
    return concat("it is a link to ", path_text(fs::read_symlink(file, ignored)),
                  ", which cannot be reached; mend the link, or delete it");
}

bool holds_json(const fs::path& folder) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (is_json_name(path_text(entry->path().filename()))) return true;
    }
    return false;
}

bool opens_an_object(const fs::path& file) {
    char first = 0;
    return std::ifstream(file) >> first && first == '{';
}

bool has_misspelt_extension(const fs::path& file) {
    const std::string extension = fold_case(path_text(file.extension()));
    if (extension.empty()) return opens_an_object(file);
    // Notepad adds the first. The others are a trace and a text editor's backup.
    if (extension == ".txt") return is_json_name(path_text(file.stem()));
    if (extension == ".jsonl" || extension.ends_with('~')) return false;
    return !word_meant(extension.substr(1), std::array<std::string_view, 1>{"json"}).empty();
}

}  // namespace

void find_stray_folders(const fs::path& project, Problems& strays) {
    std::error_code error;
    for (fs::directory_iterator entry(project, error); !error && entry != fs::end(entry); entry.increment(error)) {
        const std::string name = path_text(entry->path().filename());
        const std::string kind = name.starts_with('.') ? "" : word_meant(name, words_of<AssetKind>);
        // Folders such as `tests` and `text` are common, and a missed translation changes no result.
        if (kind.empty() || (kind == word_for(AssetKind::Language) && name != kind)) continue;
        if (auto reason = why_dead_link(entry->path())) {
            strays.push_back({Severity::Error, {name}, std::move(*reason)});
        } else if (name != kind && holds_json(entry->path())) {
            strays.push_back({Severity::Error,
                              {name},
                              concat("no kind of asset has this folder; did you mean '", kind,
                                     "'? If it holds no assets, give it a less similar name")});
        }
    }
}

std::optional<std::string> why_stray(const fs::path& file) {
    if (auto reason = why_dead_link(file)) return reason;
    if (std::error_code ignored; !fs::is_regular_file(file, ignored))
        return is_json_name(path_text(file)) ? std::optional<std::string>("it is no ordinary file") : std::nullopt;
    if (!has_misspelt_extension(file)) return std::nullopt;
    return "it is not read, as an asset's file name ends in .json; rename it, or move it out of this folder";
}

}  // namespace spellbench
