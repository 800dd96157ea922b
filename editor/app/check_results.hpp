#pragma once

#include <memory>

#include "runtime/assets/assets.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// What is wrong with one version of a project. A large one may have a warning for each asset, so this is made on a
/// worker, ready to be shown.
struct CheckResults {
    std::shared_ptr<const Assets> assets;  ///< Null before the first check.
    Problems problems;                     ///< With pointers into the bundle form, and sorted for lookup.
};

/// Checks everything. `file_problems` say why some files could not be read.
CheckResults check_whole(std::shared_ptr<const Assets> assets, Problems file_problems);

/// Checks only the assets that differ from those of `earlier`, for their errors and local warnings, and keeps the rest
/// of what was found then. What the edits mean for other assets takes a whole check.
CheckResults check_edits(std::shared_ptr<const Assets> assets, const CheckResults& earlier);

}  // namespace spellbench
