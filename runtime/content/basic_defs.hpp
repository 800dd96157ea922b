#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/core/hash.hpp"
#include "runtime/core/id_table.hpp"
#include "runtime/core/vocabulary.hpp"
#include "runtime/formula/formula.hpp"

// The compiled settings, and the small parts that several kinds of asset share.
namespace spellbench {

/// Tags are numbered depth first, so a tag and its descendants are the ids from its own up to `end`.
struct TagDef {
    std::string id;
    std::uint32_t end = 0;
};

/// A tag together with its descendants.
struct TagFamily {
    std::uint32_t first = 0, end = 0;
    [[nodiscard]] constexpr bool contains(TagId tag) const { return index_of(tag) - first < end - first; }
};

using Tags = std::vector<TagId>;  ///< Sorted, without repeats.
using TagFamilies = std::vector<TagFamily>;

inline bool includes(std::span<const TagId> tags, TagFamily family) {
    return std::ranges::any_of(tags, [&](TagId tag) { return family.contains(tag); });
}

inline bool includes_any(std::span<const TagId> tags, const TagFamilies& families) {
    return std::ranges::any_of(families, [&](TagFamily family) { return includes(tags, family); });
}

struct Condition {
    TagFamilies require, any, ignore;
    [[nodiscard]] bool empty() const { return require.empty() && any.empty() && ignore.empty(); }
};

/// An attribute's base or its current value: the unit in which dependencies are ordered.
struct AttributeValueDef {
    /// Above the rank of every value that this one can be computed from, held `live` reads included. A base ranks
    /// below its current value.
    std::uint32_t rank = 0;
    /// The same actor's attributes whose `derived`, `min` or `max` reads this value, without repeats.
    std::vector<AttributeId> readers;
    /// Whether some held magnitude reads this value `live`.
    bool read_live = false;
    bool is_read = false;  ///< In either way.
};

struct AttributeDef {
    std::string id;
    Formula start;  ///< `default`.
    std::optional<Formula> min, max, derived;
    OnMaxChange on_max_change = OnMaxChange::Clamp;
    AttributeValueDef base, current;
    /// If it has a `min` or `max`: its place among the attributes that do.
    std::optional<std::uint16_t> bounds_slot;
    /// Whether its `derived`, `min` or `max` reads an attribute, or a modifier held on it reads one `live`.
    bool follows_others = true;
    bool is_pool = false;
    std::vector<std::string> former_ids;
};

struct StageDef {
    Name name;
    Condition if_tags;
    Formula when{1};
    std::optional<Formula> amount;
    bool cancel = false;
    Tags tags;
};

struct DamageTypeDef {
    std::string id;
    Symbol symbol{};  ///< Made from its kind and first id, so a rename leaves it. It names its dice stream.
    Tags tags;
    std::vector<AttributeId> absorb;
    std::vector<StageDef> stages;
};

/// The `damage` or `heal` of an effect or a hit.
struct AmountDef {
    Formula amount;
    bool per_stack = false;
    DamageTypeId type = DamageTypeId::None;
    Formula shield_rate{1};
};

}  // namespace spellbench
