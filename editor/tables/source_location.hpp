#pragma once

#include <string>
#include <string_view>

#include "spellbench/content.hpp"

namespace spellbench::tables {

/// A location in a file that is being imported.
struct SourceLocation {
    std::string file;
    int line = 0;       ///< From 1; 0 in a workbook.
    std::string label;  ///< `sheet 'skills', cell D7`, or `skill 101`.

    /// The same location with more detail.
    [[nodiscard]] SourceLocation within(std::string_view detail) const;
    [[nodiscard]] Problem error(std::string_view message) const;
    /// For what cannot be carried over.
    [[nodiscard]] Problem warning(std::string_view message) const;

    friend bool operator==(const SourceLocation&, const SourceLocation&) = default;
};

}  // namespace spellbench::tables
