#pragma once

#include "runtime/core/json.hpp"

namespace spellbench {

struct MergedJson {
    Json value;
    bool has_conflict = false;  ///< Whether a change of mine gave way to one of theirs.
};

/// A three-way merge: `base` with both sides' changes. Where both changed the same value, theirs wins.
MergedJson merge_json(const Json& base, const Json& mine, const Json& theirs);

}  // namespace spellbench
