#include "editor/project/output_files.hpp"

#include <fstream>

#include "editor/project/disk/file_listing.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

namespace fs = std::filesystem;

bool is_place_for_assets(const fs::path& file) {
    std::error_code ignored;
    const fs::path written = fs::absolute(file, ignored).lexically_normal();
    for (const fs::path& place : {written, fs::weakly_canonical(written, ignored)}) {
        for (fs::path folder = place; folder.has_relative_path();) {
            folder = folder.parent_path();
            if (is_asset_file(path_text(place.lexically_relative(folder))) &&
                fs::exists(folder / settings_file, ignored))
                return true;
        }
    }
    return false;
}

Problem place_of_project(const fs::path& file) {
    return {Severity::Error, {path_text(file)}, "that is a place for the project's own files; write to another"};
}

std::optional<Problem> refuse_as_report(const fs::path& file, const ReportKind& kind) {
    if (is_place_for_assets(file) || file.filename() == settings_file) return place_of_project(file);
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return std::nullopt;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::ifstream stream(file, std::ios::binary);
    std::string opening;
    for (char each = 0; opening.size() < kind.opening.size() && stream >> each;) {
        opening += each;
        if (opening == byte_order_mark) opening.clear();
    }
    if (opening.empty() || opening == kind.opening) return std::nullopt;
    return Problem{Severity::Error,
                   {path_text(file)},
                   concat("it holds something other than ", kind.noun, "; write to another file, or delete it first")};
}

}  // namespace spellbench
