#pragma once

#include <string>
#include <string_view>

#include "spellbench/content.hpp"

namespace spellbench::tables {

/// Where something stands in a file that is being imported.
struct Place {
    std::string file;
    int line = 0;       ///< From 1; 0 in a workbook.
    std::string label;  ///< `sheet 'skills', cell D7`, or `skill 101`.

    /// The same place, named more closely.
    [[nodiscard]] Place within(std::string_view detail) const;
    [[nodiscard]] Problem error(std::string_view message) const;
    /// For what cannot be carried over.
    [[nodiscard]] Problem warning(std::string_view message) const;

    friend bool operator==(const Place&, const Place&) = default;
};

}  // namespace spellbench::tables
