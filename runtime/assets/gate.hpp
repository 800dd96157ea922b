#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "runtime/core/json.hpp"

namespace spellbench {

/// A condition on the keys of an object. It is data and not code, so that it can also be written as a JSON Schema.
struct Gate {
    enum class Kind : std::uint8_t {
        All,      ///< All of `parts` hold. True if there are none.
        Any,      ///< At least one of `parts` holds.
        Not,      ///< Its only part does not hold.
        Has,      ///< `key` is there.
        Is,       ///< `key` has one of `values`.
        IsList,   ///< `key` holds a list.
        OnAsset,  ///< Its only part holds for the whole asset.
    };

    Kind kind = Kind::All;
    std::string_view key;
    std::vector<Json> values;
    std::vector<Gate> parts;

    static Gate has(std::string_view key);
    static Gate is(std::string_view key, std::vector<Json> values);
    static Gate is_list(std::string_view key);
    static Gate on_asset(Gate part);

    [[nodiscard]] bool is_open() const { return kind == Kind::All && parts.empty(); }
    [[nodiscard]] bool holds(const Json& owner, const Json& asset) const;
};

Gate operator&&(Gate a, Gate b);
Gate operator||(Gate a, Gate b);
Gate operator!(Gate gate);

}  // namespace spellbench
