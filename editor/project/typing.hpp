#pragma once

#include <string>
#include <vector>

#include "editor/project/transaction.hpp"

namespace spellbench {

/// Text in a box that becomes an edit only when the box is left, as in a table's cell.
struct Typing {
    std::string pointer;  ///< Of the value that it is for.
    std::string text;
    /// What leaving the box now would do. Empty if the text would be refused, or is not known to be complete.
    std::vector<Edit> edits;
};

}  // namespace spellbench
