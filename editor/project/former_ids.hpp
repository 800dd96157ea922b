#pragma once

#include "runtime/assets/field.hpp"

namespace spellbench {

/// Notes a rename in the object's `former_ids`, if its shape has them. Going back to an earlier id takes that id, and
/// those after it, off again.
void note_former_id(Json& object, const Shape& shape, std::string_view id, std::string_view new_id);

/// For a copy, which is another asset and rolls its own dice.
Json without_former_ids(Json object);

}  // namespace spellbench
