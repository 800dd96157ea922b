#pragma once

#include <string>
#include <vector>

#include "runtime/core/hash.hpp"
#include "runtime/core/names.hpp"
#include "runtime/formula/formula.hpp"

namespace spellbench {

/// One of an asset's `values`. Each formula that reads it gets a copy, so that it reads attributes as that formula
/// does.
struct ValueDef {
    std::string name;
    std::string text;           ///< A number or a formula, as written.
    std::vector<Number> ranks;  ///< In place of the text, for a rank list.
    bool is_broken = false;     ///< Its mistake has been reported, so those that read it are not blamed.
};

struct DataDef {
    Name name;
    Formula start;
};

/// The `values` and `data` of a skill or an effect, each sorted by name.
struct OwnNumbers {
    std::vector<ValueDef> values;
    std::vector<DataDef> data;

    // Each returns null for a name that is not there.
    [[nodiscard]] const ValueDef* value(std::string_view name) const;
    [[nodiscard]] const DataDef* datum(std::string_view name) const;
};

}  // namespace spellbench
