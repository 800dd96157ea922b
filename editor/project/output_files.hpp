#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "spellbench/content.hpp"

// Keeps a command's output from landing on somebody's work.
namespace spellbench {

/// Whether some project folder would read `file` as one of its assets.
bool is_place_for_assets(const std::filesystem::path& file);
/// The refusal to write there.
Problem place_of_project(const std::filesystem::path& file);

/// Something that a command works out and writes, which it can write again at any time.
struct ReportKind {
    std::string_view noun;     ///< `a trace`
    std::string_view opening;  ///< What every such file begins with, apart from white space and a byte-order mark.
};

/// A problem if `file` is among a project's assets, or holds anything but an earlier report of that kind.
std::optional<Problem> refuse_as_report(const std::filesystem::path& file, const ReportKind& kind);

}  // namespace spellbench
