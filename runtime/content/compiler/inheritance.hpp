#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/assets/cursor.hpp"
#include "runtime/content/definitions.hpp"

// The one place that follows an actor's `from`. An entry of a scenario or of a `spawn` starts as that asset; its own
// attributes merge over the asset's, and its other fields replace them; in a list, `"..."` keeps the asset's items.
// The assets must be flat, since `based_on` is not followed here.
namespace spellbench {

/// The id of the actor asset that `object` starts from. Empty if it names none, or is no such entry.
const std::string& inherited_id(const Cursor& object);

/// The compiled asset over which the compiler reads an entry's own fields; all defaults if it has none.
ActorDef inherited_definition(const Definitions& database, const Cursor& entry);

/// The field `key` of an actor where it is written: in `actor` itself, or else in the asset that it is from. Not for
/// `attributes`, which may be written in both.
Cursor inherited_field(const Assets& assets, const Cursor& actor, std::string_view key);

/// The JSON of `root`, with all that each entry within it inherits written out. Nothing if none inherits.
std::optional<Json> resolve_inheritance(const Assets& assets, const Cursor& root);

/// An actor that is `from` an asset shares that asset's machine, whose commands count their `entry` in the
/// Database's catalogue. Gives each such actor of `own` a machine that counts in `own`, copying what it needs there.
void make_self_contained(Catalogue& own, const Definitions& database);

}  // namespace spellbench
