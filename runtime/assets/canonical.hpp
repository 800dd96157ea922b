#pragma once

#include <cstdint>
#include <optional>

#include "runtime/assets/field.hpp"

namespace spellbench {

/// Returns `value` in canonical form: fields in table order, maps sorted, defaults left out, numbers in their shortest
/// form. `extra`, unknown keys and values of the wrong type are kept as they are, so nothing is lost.
/// So is a default that overrides something inherited.
Json canonical(const Json& value, const Shape& shape);

/// Returns `value` without the fields that its other fields rule out, or nothing if it has no such fields.
std::optional<Json> without_hidden_fields(const Json& value, const Shape& shape);

/// Hashes the canonical form of the content, ignoring display names, descriptions, icons, translations, notes and
/// `extra`. An inherited field counts as if it were written out.
std::uint64_t content_hash(const Assets& written);

}  // namespace spellbench
