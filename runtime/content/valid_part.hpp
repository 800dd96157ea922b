#pragma once

#include <memory>
#include <string>
#include <vector>

#include "runtime/assets/assets.hpp"
#include "runtime/content/definitions.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

struct ValidPart {
    /// Null only if the settings have an error, since everything stands on them.
    std::shared_ptr<const Definitions> database;
    /// The assets that are not in it, as sorted pointers into the bundle form: `/effects/poison`.
    std::vector<std::string> left_out;
};

/// Like `compile`, with the same problems, but leaves out each asset that has an error and all that name it, however
/// indirectly, so that the rest can still run. What is left behaves as it would in the mended project.
/// After any error it has no descriptions, icons or translations, so that a mistake in one of those stops nothing.
ValidPart compile_valid_part(const Assets& assets, Problems& problems);

/// Takes out the descriptions, icons and languages. Returns false if there were none.
bool drop_texts(Assets& assets);

}  // namespace spellbench
