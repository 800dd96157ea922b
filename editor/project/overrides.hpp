#pragma once

#include <optional>

#include "editor/project/shown_assets.hpp"

// How a change to an asset as it is shown becomes a change to what it writes over its base.
namespace spellbench {

/// What the asset must write in order to be shown as `changed`, where `written` was shown as `heir.shown`. What did not
/// change stays as it was written, and what now equals the base is inherited. Without `based_on` it keeps all it had.
Json overrides_for(const Json& changed, const Heir& heir, const Json& written, const Shape& shape);

/// `items` with `"..."` for the inherited ones, if those are all there, in a row and unchanged.
Json with_inherited_items(const Json& items, const Json& inherited);

/// `written` without its own fields that it rules out together with its base, or nothing if it has none.
std::optional<Json> without_hidden_overrides(const Json& written, const Heir& heir, const Shape& shape);

}  // namespace spellbench
