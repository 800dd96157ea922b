#pragma once

#include "runtime/assets/cursor.hpp"
#include "runtime/assets/declarations.hpp"

namespace spellbench {

/// Validates the assets against the field tables: types, unknown and missing keys, ranges, fields that are not allowed
/// or have no effect, ids, project-wide references, a machine's states, curve keys, the form of checks, and the limits
/// on counts. `compile` checks formulas, event filters and the actors that commands name. Returns false if the content
/// has a newer format or is too large; that is then the only problem added. The assets must be flat: see
/// `FlatAssets`.
bool check_assets(const Assets& assets, Problems& problems);

/// Validates a single object, such as a command sent by a game. If `declared` is null, references are not checked.
void check_object(const Cursor& object, const Declarations* declared, Problems& problems);

/// Returns a message such as `1025 attributes are past the limit of 1024`.
std::string too_many(std::size_t count, std::string_view things, std::size_t limit);

/// Returns an error if the settings' `format` is newer than this version can read.
std::optional<Problem> newer_format(const Asset& settings);

}  // namespace spellbench
