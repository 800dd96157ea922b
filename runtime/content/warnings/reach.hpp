#pragma once

#include <map>
#include <vector>

#include "runtime/content/warnings/survey.hpp"

namespace spellbench {

/// Follows the assets that an asset names in its fields, and those that they name. Formulas only read, and do not
/// count.
class Reach {
public:
    explicit Reach(const Survey& survey) : survey_(survey) {}

    /// `root` comes first.
    std::vector<Cursor> from(const Cursor& root);

private:
    const std::vector<Cursor>& named_by(const Cursor& asset);

    const Survey& survey_;
    std::map<const Asset*, std::vector<Cursor>> named_;
};

}  // namespace spellbench
